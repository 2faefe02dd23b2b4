"""The pictures: SVG scenes round the icons, drawn once and shipped as WebP in one file."""
