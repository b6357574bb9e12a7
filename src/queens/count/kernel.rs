//! Choosing a kernel when the program runs.

#[cfg(target_arch = "x86_64")]
use super::avx2::Avx2;
#[cfg(all(target_arch = "x86_64", feature = "avx512"))]
use super::avx512::Avx512;
use super::job::Job;
#[cfg(target_arch = "aarch64")]
use super::neon::Neon;
use super::{expand, layout, portable, schedule};

/// What one thread keeps from job to job. A kernel sizes the part that it uses.
#[derive(Default)]
pub struct Memory {
    stacks: Vec<expand::Stack>,
    levels: Vec<portable::Level>,
}

/// Code for one kind of processor. Only a kernel that this processor can run can be had.
#[derive(Clone, Copy)]
pub struct Kernel(Kind);

#[derive(Clone, Copy)]
enum Kind {
    #[cfg(all(target_arch = "x86_64", feature = "avx512"))]
    Avx512(Avx512),
    #[cfg(target_arch = "x86_64")]
    Avx2(Avx2),
    #[cfg(target_arch = "aarch64")]
    Neon(Neon),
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
            #[cfg(target_arch = "aarch64")]
            Neon::detect().map(Kind::Neon),
            Some(Kind::Portable),
        ];
        kinds.into_iter().flatten().map(Kernel).collect()
    }

    /// The fastest kernel that is available.
    pub fn best() -> Kernel {
        Self::available()[0]
    }

    /// `avx512`, `avx2`, `neon` or `portable`.
    pub fn name(self) -> &'static str {
        match self.0 {
            #[cfg(all(target_arch = "x86_64", feature = "avx512"))]
            Kind::Avx512(_) => "avx512",
            #[cfg(target_arch = "x86_64")]
            Kind::Avx2(_) => "avx2",
            #[cfg(target_arch = "aarch64")]
            Kind::Neon(_) => "neon",
            Kind::Portable => "portable",
        }
    }

    // With `inline` here and on its callers, only a program that counts compiles the kernels.
    #[inline]
    pub(super) fn count(self, job: &Job, memory: &mut Memory) -> u64 {
        layout::count(job, &mut |layout| match self.0 {
            #[cfg(all(target_arch = "x86_64", feature = "avx512"))]
            Kind::Avx512(lanes) => schedule::complete(lanes, layout, &mut memory.stacks),
            #[cfg(target_arch = "x86_64")]
            Kind::Avx2(lanes) => schedule::complete(lanes, layout, &mut memory.stacks),
            #[cfg(target_arch = "aarch64")]
            Kind::Neon(lanes) => schedule::complete(lanes, layout, &mut memory.stacks),
            Kind::Portable => portable::complete(layout, &mut memory.levels),
        })
    }
}
