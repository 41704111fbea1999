//! Sheets to print: text, PDF, SVG and PNG.
