"""Making a recipe's reading. Only the recipes package imports this one."""
