//! Soundness on positions of our own. The public positions are in `logic::tests::library`.
