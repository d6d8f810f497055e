"""The notebook's operations as MCP tools. They hold no rule of their own. It needs the extra cookpub[mcp]."""
