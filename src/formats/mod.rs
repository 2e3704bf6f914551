//! Serialisation through other crates, each behind the feature of the same name.

#[cfg(feature = "bincode")]
mod bincode;
#[cfg(feature = "serde")]
mod serde;
