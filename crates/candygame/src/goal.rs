use std::ops::Neg;

/// Which score wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Goal {
    High,
    Low,
}

impl Goal {
    /// What an amount is *worth* to whoever takes it: the amount itself, or its negation when the
    /// lower score wins. The same call turns a worth back into its amount.
    #[inline(always)]
    pub fn worth<N: Neg<Output = N>>(self, amount: N) -> N {
        match self {
            Self::High => amount,
            Self::Low => -amount,
        }
    }
}
