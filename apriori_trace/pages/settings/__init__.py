"""The settings as fields, and the page that has them where there is no sidebar."""
