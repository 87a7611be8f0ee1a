//! The vector instructions that a census uses, and the choice among them at run time.

use bytemuck::{Pod, Zeroable, cast};

/// 256 bits, as two halves of 128.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Pod, Zeroable)]
#[repr(C, align(32))]
pub(super) struct Word(pub [u8; 32]);

impl Word {
    pub const ZERO: Self = Self([0; 32]);

    #[inline(always)]
    pub fn quarters(self) -> [u64; 4] {
        cast::<_, [u64; 4]>(self).map(u64::from_le)
    }
}

/// What an instruction set must offer.
pub(super) trait Vectors: Copy {
    /// `sum | (bits & mask)`.
    fn or_masked(self, sum: Word, bits: Word, mask: Word) -> Word;
    /// In every byte, trades the bits of `b` under `mask` with those of `a` under `mask << shift`.
    fn trade_bits(self, a: Word, b: Word, shift: u32, mask: u8) -> (Word, Word);
    /// In each half, alternates the bytes of `a` and `b`: the first eight of each, then the last eight.
    fn interleave(self, a: Word, b: Word) -> (Word, Word);
    fn swap_halves(self, a: Word) -> Word;
    /// Starts to bring an address into the cache, where the instruction set can. Any address is safe.
    fn prefetch(self, _address: usize) {}
}

/// Work that is compiled once for each instruction set. Mark `run` as `#[inline(always)]`.
pub(super) trait Kernel {
    type Output;
    fn run(self, vectors: impl Vectors) -> Self::Output;
}

/// An instruction set that this processor has.
#[derive(Debug, Clone, Copy)]
pub(super) enum InstructionSet {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2(pulp::x86::V3),
}

impl InstructionSet {
    pub fn fastest() -> Self {
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = pulp::x86::V3::try_new() {
            return Self::Avx2(avx2);
        }
        Self::Portable
    }

    pub fn run<K: Kernel>(self, kernel: K) -> K::Output {
        match self {
            Self::Portable => kernel.run(Portable),
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(avx2) => avx2.vectorize(
                #[inline(always)]
                || kernel.run(avx2),
            ),
        }
    }
}

/// Plain Rust, which the compiler turns into the vectors that every x86-64 or ARM processor has.
#[derive(Clone, Copy)]
struct Portable;

impl Vectors for Portable {
    #[inline(always)]
    fn or_masked(self, sum: Word, bits: Word, mask: Word) -> Word {
        let [sum, bits, mask] = [sum, bits, mask].map(cast::<_, [u64; 4]>);
        cast(std::array::from_fn::<_, 4, _>(|i| {
            sum[i] | bits[i] & mask[i]
        }))
    }

    #[inline(always)]
    fn trade_bits(self, a: Word, b: Word, shift: u32, mask: u8) -> (Word, Word) {
        let [mut a, mut b] = [a, b].map(cast::<_, [u64; 4]>);
        for (a, b) in a.iter_mut().zip(&mut b) {
            let differ = (*a >> shift ^ *b) & u64::from_ne_bytes([mask; 8]);
            *a ^= differ << shift;
            *b ^= differ;
        }
        (cast(a), cast(b))
    }

    #[inline(always)]
    fn interleave(self, a: Word, b: Word) -> (Word, Word) {
        let zip = |first: usize| {
            Word(std::array::from_fn(|i| {
                [&a, &b][i % 2].0[i / 16 * 16 + first + i % 16 / 2]
            }))
        };
        (zip(0), zip(8))
    }

    #[inline(always)]
    fn swap_halves(self, a: Word) -> Word {
        let [low, high] = cast::<_, [u128; 2]>(a);
        cast([high, low])
    }
}

#[cfg(target_arch = "x86_64")]
impl Vectors for pulp::x86::V3 {
    #[inline(always)]
    fn or_masked(self, sum: Word, bits: Word, mask: Word) -> Word {
        cast(self.avx2._mm256_or_si256(
            cast(sum),
            self.avx2._mm256_and_si256(cast(bits), cast(mask)),
        ))
    }

    #[inline(always)]
    fn trade_bits(self, a: Word, b: Word, shift: u32, mask: u8) -> (Word, Word) {
        let (avx2, a, b, shift) = (self.avx2, cast(a), cast(b), cast([u64::from(shift); 4]));
        let differ = avx2._mm256_xor_si256(avx2._mm256_srlv_epi64(a, shift), b);
        let differ = avx2._mm256_and_si256(differ, cast([mask; 32]));
        (
            cast(avx2._mm256_xor_si256(a, avx2._mm256_sllv_epi64(differ, shift))),
            cast(avx2._mm256_xor_si256(b, differ)),
        )
    }

    #[inline(always)]
    fn interleave(self, a: Word, b: Word) -> (Word, Word) {
        let (a, b) = (cast(a), cast(b));
        (
            cast(self.avx2._mm256_unpacklo_epi8(a, b)),
            cast(self.avx2._mm256_unpackhi_epi8(a, b)),
        )
    }

    #[inline(always)]
    fn swap_halves(self, a: Word) -> Word {
        cast(self.avx2._mm256_permute2x128_si256::<1>(cast(a), cast(a)))
    }

    #[inline(always)]
    fn prefetch(self, address: usize) {
        self.sse
            ._mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T1 }>(std::ptr::without_provenance(
                address,
            ));
    }
}
