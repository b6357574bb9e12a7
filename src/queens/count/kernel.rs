//! Choosing a kernel when the program runs.

#[cfg(target_arch = "x86_64")]
use super::avx2::Avx2;
#[cfg(all(target_arch = "x86_64", feature = "avx512"))]
use super::avx512::Avx512;
use super::job::Job;
use super::portable::Portable;
use super::schedule::{count, Stacks};

/// Code for one kind of processor. Only a kernel that this processor can run can be had.
#[derive(Clone, Copy)]
pub struct Kernel(Kind);

#[derive(Clone, Copy)]
enum Kind {
    #[cfg(all(target_arch = "x86_64", feature = "avx512"))]
    Avx512(Avx512),
    #[cfg(target_arch = "x86_64")]
    Avx2(Avx2),
    Portable,
}

impl Kernel {
    /// The kernels that this processor and this build have, the fastest first.
    pub fn available() -> Vec<Kernel> {
        let kinds = [
            #[cfg(all(target_arch = "x86_64", feature = "avx512"))]
            Avx512::detect().map(Kind::Avx512),
            #[cfg(target_arch = "x86_64")]
            Avx2::detect().map(Kind::Avx2),
            Some(Kind::Portable),
        ];
        kinds.into_iter().flatten().map(Kernel).collect()
    }

    /// The fastest kernel that is available.
    pub fn best() -> Kernel {
        Self::available()[0]
    }

    /// `avx512`, `avx2` or `portable`.
    pub fn name(self) -> &'static str {
        match self.0 {
            #[cfg(all(target_arch = "x86_64", feature = "avx512"))]
            Kind::Avx512(_) => "avx512",
            #[cfg(target_arch = "x86_64")]
            Kind::Avx2(_) => "avx2",
            Kind::Portable => "portable",
        }
    }

    // With `inline` here and on its callers, only a program that counts compiles the kernels.
    #[inline]
    pub(super) fn count(self, job: &Job, stacks: &mut Stacks) -> u64 {
        match self.0 {
            #[cfg(all(target_arch = "x86_64", feature = "avx512"))]
            Kind::Avx512(lanes) => count(lanes, job, stacks),
            #[cfg(target_arch = "x86_64")]
            Kind::Avx2(lanes) => count(lanes, job, stacks),
            Kind::Portable => count(Portable, job, stacks),
        }
    }
}
