"""The version, and where app.py, datasets/ and the Streamlit config are."""

from pathlib import Path

VERSION = "0.3.0"

PACKAGE = Path(__file__).resolve().parent
# They are inside the package in a wheel, and beside it in a checkout.
ROOT = PACKAGE / "_root" if (PACKAGE / "_root").is_dir() else PACKAGE.parent
