//! The user's folders, safe writes and the ini file.
