//! Chains: from single-digit cycles to nested forcing chains.
