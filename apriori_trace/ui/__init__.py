"""The Streamlit app: the sidebar, the data dialog, and the server behind the player."""
