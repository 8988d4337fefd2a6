"""Files that work without the app: an exported player, and a worksheet."""
