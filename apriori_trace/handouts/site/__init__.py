"""The whole app as a static site, which runs this package in the browser."""
