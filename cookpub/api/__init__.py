"""Every operation, once: `Notebook` and its areas. The only caller of the writer."""
