"""What the app remembers: settings, uploads, recent runs and each tab's session."""
