//! Vectors that are longer than a register.

use super::Vector;

/// `N` registers as one vector.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub(super) struct Several<V, const N: usize>(pub(super) [V; N]);

/// Methods that do to each register what they do to the whole.
macro_rules! forward {
    ($($name:ident($($vector:ident),*; $($bits:ident)?);)*) => {$(
        #[inline(always)]
        fn $name(mut self $(, $vector: Self)* $(, $bits: u32)?) -> Self {
            for part in 0..N { self.0[part] = self.0[part].$name($($vector.0[part]),* $($bits)?); }
            self
        }
    )*};
}

// SAFETY: a transparent array of vectors.
unsafe impl<V: Vector, const N: usize> Vector for Several<V, N> {
    type Word = V::Word;

    forward! {
        and(other;); or(other;); xor(other;); without(other;); add(other;); sub(other;); min(other;); max(other;);
        shl(; bits); shr(; bits); count(;); if_equal(other, then, otherwise;);
    }

    #[inline(always)]
    fn splat(value: u32) -> Self {
        Self([V::splat(value); N])
    }

    #[inline(always)]
    fn nonzero(self) -> u64 {
        let mut lanes = 0;
        for part in 0..N {
            lanes |= self.0[part].nonzero() << (part * V::LANES);
        }
        lanes
    }

    #[inline(always)]
    fn any(self) -> bool {
        let mut union = V::zero();
        for part in 0..N {
            union = union.or(self.0[part]);
        }
        union.any()
    }
}
