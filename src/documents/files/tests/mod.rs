mod atomic;
mod ini;
mod paths;
