//! Patterns beyond the rated ones: complex fish, colouring, templates and almost locked sets.
