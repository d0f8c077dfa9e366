"""What pages are made of: HTML, SVG, the theme, controls and the browser's script."""
