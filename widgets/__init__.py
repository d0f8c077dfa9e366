"""Internal: pictures, charts and the pages that show them. Use the names in `huntkit.__all__`."""
