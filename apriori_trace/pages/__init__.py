"""A folder for each page. A page turns a request into a Screen."""
