//! Types that links and saves hold as text.

/// Stores a type as the text that it displays and parses, so that saves read as links do.
macro_rules! serde_as_text {
    ($type:ty) => {
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(&self.to_string())
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
            }
        }
    };
}
pub(crate) use serde_as_text;

/// Displays and parses an enum by the `name` of each of its `ALL` values.
macro_rules! text_by_name {
    ($type:ty, $error:ident) => {
        /// Writes the name, in lower case.
        impl std::fmt::Display for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                f.write_str(self.name())
            }
        }

        /// Reads a name in any letter case.
        impl std::str::FromStr for $type {
            type Err = $error;

            fn from_str(text: &str) -> Result<Self, $error> {
                let named = |value: &Self| value.name().eq_ignore_ascii_case(text.trim());
                Self::ALL.into_iter().find(named).ok_or($error)
            }
        }
    };
}
pub(crate) use text_by_name;
