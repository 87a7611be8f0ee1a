//! The vector instructions that a census uses, and the choice among them at run time.

#[cfg(target_arch = "aarch64")]
use std::arch::aarch64::uint8x16_t;

use bytemuck::{Pod, Zeroable, cast};

/// 256 bits, as two halves of 128.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Pod, Zeroable)]
#[repr(C, align(32))]
pub(super) struct Word(pub [u8; 32]);

impl Word {
    pub const ZERO: Self = Self([0; 32]);

    /// The bits as four numbers. Bit i of the word is bit i % 64 of number i / 64 on every machine.
    #[inline(always)]
    pub fn quarters(self) -> [u64; 4] {
        cast::<_, [u64; 4]>(self).map(u64::from_le)
    }
}

/// The operations on words that an instruction set must offer.
pub(super) trait Vectors: Copy {
    /// Computes `sum | (bits & mask)`.
    fn or_masked(self, sum: Word, bits: Word, mask: Word) -> Word;

    /// In every byte, trades the bits of `b` under `mask` with those of `a` under `mask << shift`.
    /// Returns the new `a` and the new `b`.
    fn trade_bits(self, a: Word, b: Word, shift: u32, mask: u8) -> [Word; 2];

    /// Within each half, alternates the bytes of `a` with those of `b`. The first word returned is made
    /// of the first eight bytes of each half, and the second word of the last eight.
    fn interleave(self, a: Word, b: Word) -> [Word; 2];

    /// Exchanges the two halves of a word.
    fn swap_halves(self, word: Word) -> Word;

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
    #[cfg(target_arch = "aarch64")]
    Neon(pulp::aarch64::Neon),
}

impl InstructionSet {
    pub fn fastest() -> Self {
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = pulp::x86::V3::try_new() {
            return Self::Avx2(avx2);
        }
        #[cfg(target_arch = "aarch64")]
        if let Some(neon) = pulp::aarch64::Neon::try_new() {
            return Self::Neon(neon);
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
            #[cfg(target_arch = "aarch64")]
            Self::Neon(neon) => neon.vectorize(
                #[inline(always)]
                || kernel.run(neon),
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
        let sum: [u64; 4] = cast(sum);
        let bits: [u64; 4] = cast(bits);
        let mask: [u64; 4] = cast(mask);
        let result: [u64; 4] = std::array::from_fn(|i| sum[i] | (bits[i] & mask[i]));
        cast(result)
    }

    #[inline(always)]
    fn trade_bits(self, a: Word, b: Word, shift: u32, mask: u8) -> [Word; 2] {
        let mut a: [u64; 4] = cast(a);
        let mut b: [u64; 4] = cast(b);
        let mask = u64::from_ne_bytes([mask; 8]);
        for (a, b) in a.iter_mut().zip(&mut b) {
            let different = ((*a >> shift) ^ *b) & mask;
            *a ^= different << shift;
            *b ^= different;
        }
        [cast(a), cast(b)]
    }

    #[inline(always)]
    fn interleave(self, a: Word, b: Word) -> [Word; 2] {
        // `array::from_fn` is not always inlined, and then takes several times as long as these loops.
        let mut words = [Word::ZERO; 2];
        for half in 0..2 {
            let start = 16 * half;
            for byte in 0..8 {
                words[0].0[start + 2 * byte] = a.0[start + byte];
                words[0].0[start + 2 * byte + 1] = b.0[start + byte];
                words[1].0[start + 2 * byte] = a.0[start + 8 + byte];
                words[1].0[start + 2 * byte + 1] = b.0[start + 8 + byte];
            }
        }
        words
    }

    #[inline(always)]
    fn swap_halves(self, word: Word) -> Word {
        let [low, high] = cast::<_, [u128; 2]>(word);
        cast([high, low])
    }
}

#[cfg(target_arch = "x86_64")]
impl Vectors for pulp::x86::V3 {
    #[inline(always)]
    fn or_masked(self, sum: Word, bits: Word, mask: Word) -> Word {
        let masked = self.avx2._mm256_and_si256(cast(bits), cast(mask));
        cast(self.avx2._mm256_or_si256(cast(sum), masked))
    }

    #[inline(always)]
    fn trade_bits(self, a: Word, b: Word, shift: u32, mask: u8) -> [Word; 2] {
        let avx2 = self.avx2;
        let a = cast(a);
        let b = cast(b);
        let shift = cast([u64::from(shift); 4]);
        let mask = cast([mask; 32]);

        let shifted = avx2._mm256_srlv_epi64(a, shift);
        let different = avx2._mm256_and_si256(avx2._mm256_xor_si256(shifted, b), mask);
        let new_a = avx2._mm256_xor_si256(a, avx2._mm256_sllv_epi64(different, shift));
        let new_b = avx2._mm256_xor_si256(b, different);
        [cast(new_a), cast(new_b)]
    }

    #[inline(always)]
    fn interleave(self, a: Word, b: Word) -> [Word; 2] {
        let first = self.avx2._mm256_unpacklo_epi8(cast(a), cast(b));
        let last = self.avx2._mm256_unpackhi_epi8(cast(a), cast(b));
        [cast(first), cast(last)]
    }

    #[inline(always)]
    fn swap_halves(self, word: Word) -> Word {
        let word = cast(word);
        cast(self.avx2._mm256_permute2x128_si256::<1>(word, word))
    }

    #[inline(always)]
    fn prefetch(self, address: usize) {
        use std::arch::x86_64::_MM_HINT_T1;

        let pointer = std::ptr::without_provenance(address);
        self.sse._mm_prefetch::<_MM_HINT_T1>(pointer);
    }
}

/// A word is two of NEON's vectors, one for each half.
#[cfg(target_arch = "aarch64")]
impl Vectors for pulp::aarch64::Neon {
    #[inline(always)]
    fn or_masked(self, sum: Word, bits: Word, mask: Word) -> Word {
        Portable.or_masked(sum, bits, mask)
    }

    #[inline(always)]
    fn trade_bits(self, a: Word, b: Word, shift: u32, mask: u8) -> [Word; 2] {
        let neon = self.neon;
        let mut a: [uint8x16_t; 2] = cast(a);
        let mut b: [uint8x16_t; 2] = cast(b);
        let up = cast([shift as i8; 16]);
        let down = cast([-(shift as i8); 16]);
        let from_a = cast([mask; 16]);
        let from_b = cast([mask << shift; 16]);
        for (a, b) in a.iter_mut().zip(&mut b) {
            let new_a = neon.vbslq_u8(from_b, neon.vshlq_u8(*b, up), *a);
            *b = neon.vbslq_u8(from_a, neon.vshlq_u8(*a, down), *b);
            *a = new_a;
        }
        [cast(a), cast(b)]
    }

    #[inline(always)]
    fn interleave(self, a: Word, b: Word) -> [Word; 2] {
        let neon = self.neon;
        let a: [uint8x16_t; 2] = cast(a);
        let b: [uint8x16_t; 2] = cast(b);
        let first = [neon.vzip1q_u8(a[0], b[0]), neon.vzip1q_u8(a[1], b[1])];
        let last = [neon.vzip2q_u8(a[0], b[0]), neon.vzip2q_u8(a[1], b[1])];
        [cast(first), cast(last)]
    }

    #[inline(always)]
    fn swap_halves(self, word: Word) -> Word {
        Portable.swap_halves(word)
    }
}
