//! A short text that stands for some bytes, and may be stored.

use std::io::{self, BufRead};

use serde::{Deserialize, Serialize};

/// 64-bit FNV-1a in hexadecimal. Unlike std's hashes, it is the same in every release.
#[derive(Clone, Debug, Deserialize, Eq, Hash, Ord, PartialEq, PartialOrd, Serialize)]
pub struct Fingerprint(String);

impl Fingerprint {
    pub fn of(bytes: impl AsRef<[u8]>) -> Self {
        Self::read(bytes.as_ref()).expect("reading from memory cannot fail")
    }

    pub fn read(reader: impl BufRead) -> io::Result<Self> {
        let hash = reader
            .bytes()
            .try_fold(0xcbf2_9ce4_8422_2325_u64, |hash, byte| {
                byte.map(|byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3))
            })?;
        Ok(Self(format!("{hash:016x}")))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn fingerprints_match_the_published_test_vectors() {
        assert_eq!(Fingerprint::of("a").as_str(), "af63dc4c8601ec8c");
        assert_eq!(Fingerprint::of("foobar").as_str(), "85944171f73967e8");
    }
}
