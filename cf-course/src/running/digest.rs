//! Fingerprints.

use sha2::{Digest, Sha256};

/// A digest of several texts, in hexadecimal.
pub fn digest(parts: &[&[u8]]) -> String {
    let mut hasher = Sha256::new();
    for part in parts {
        hasher.update((part.len() as u64).to_le_bytes());
        hasher.update(part);
    }
    format!(
        "{:032x}",
        hasher.finalize().iter().take(16).fold(0_u128, |all, &byte| all << 8 | u128::from(byte))
    )
}
