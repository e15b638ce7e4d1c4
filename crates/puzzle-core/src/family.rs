//! The kinds of random instance that a puzzle offers, by type and by name.

/// Defines a puzzle's `Family` enum from `Variant = "name"` pairs, the default first.
#[macro_export]
macro_rules! families {
    ($($(#[$doc:meta])* $variant:ident = $name:literal,)+) => {
        /// A kind of random instance, for [`generate`](crate::generate). It prints as its name on
        /// the command line.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Family {
            $($(#[$doc])* $variant,)+
        }

        impl Family {
            /// Every family.
            pub const ALL: &'static [Self] = &[$(Self::$variant),+];
            /// Their names, in the same order.
            pub const NAMES: &'static [&'static str] = &[$($name),+];

            /// The family with this name.
            pub fn named(name: &str) -> Option<Self> {
                Self::ALL.iter().copied().find(|&family| Self::NAMES[family as usize] == name)
            }
        }

        impl ::std::fmt::Display for Family {
            fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
                f.pad(Self::NAMES[*self as usize])
            }
        }
    };
}
