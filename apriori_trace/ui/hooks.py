"""The private names in Streamlit's page that host.css and host.js lean on. Each has a test."""

import re

HOOKS = {
    "app": "[data-test-connection-state]",
    "connected": "[data-test-connection-state=CONNECTED]",
    "header": "[data-testid=stHeader]",
    "main": "[data-testid=stMainBlockContainer]",
    "block": "[data-testid=stVerticalBlock]",
    "caption": "[data-testid=stCaptionContainer]",
    "sidebar": "[data-testid=stSidebar]",
    "sidebar_header": "[data-testid=stSidebarHeader]",
    "sidebar_content": "[data-testid=stSidebarContent]",
    "sidebar_closer": "[data-testid=stSidebarCollapseButton]",
    "dropzone": "[data-testid=stFileUploaderDropzone]",
    "upload_label": "[data-testid=stFileUploaderDropzone] [data-testid=stMarkdownContainer] p",
    "upload_limit": "[data-testid=stFileUploaderDropzoneInstructions] span",
    "sidebar_opener": "[data-testid=stExpandSidebarButton]",
    "closed_sidebar": "[data-testid=stSidebar][data-collapsed=true]",
    "open_list": "input[aria-expanded=true]",
}


def with_hooks(css: str) -> str:
    """
    >>> with_hooks(".hook-header { display: none }")
    '[data-testid=stHeader] { display: none }'
    """
    return re.sub(r"\.hook-(\w+)", lambda it: HOOKS[it[1]], css)
