//! A contract's entry point and the actions that it takes.

/// One enum of a contract's actions, from which come both its decoder and its ABI:
/// `"name" => Variant(Arguments)`, with `-> Type` after it if the action returns a value.
#[macro_export]
macro_rules! actions {
    (
        $(#[$meta:meta])*
        $visibility:vis enum $name:ident<$life:lifetime> {
            $($(#[$variant_meta:meta])* $action:literal => $variant:ident($arguments:ty) $(-> $result:ty)?,)*
        }
    ) => {
        $(#[$meta])*
        #[derive(Debug, PartialEq, Eq)]
        $visibility enum $name<$life> {
            $($(#[$variant_meta])* $variant($arguments),)*
        }

        impl<$life> $name<$life> {
            #[inline(always)]
            pub fn decode(
                action: $crate::Name,
                data: &$life mut [u8],
            ) -> ::core::result::Result<Self, $crate::WireError> {
                $(if action.raw() == $crate::name!($action).raw() {
                    return $crate::decode(data).map(Self::$variant);
                })*
                Err($crate::WireError::UnknownAction)
            }

            pub fn describe() -> $crate::macro_support::Vec<$crate::abi::Action> {
                [$($crate::abi::Action {
                    name: $action,
                    fields: $crate::abi::fields::<$arguments>(),
                    result: None$(.or(Some(<$result as $crate::abi::AbiType>::NAME)))?,
                },)*].into()
            }
        }
    };
}

/// Exports `$handler(receiver, code, action)` as the contract's `apply`. `code` differs from
/// `receiver` in a notification.
#[macro_export]
macro_rules! entry_point {
    ($handler:path) => {
        // SAFETY: a contract has one entry point, so no other symbol is called `apply`.
        #[allow(unsafe_code)]
        #[unsafe(no_mangle)]
        pub extern "C" fn apply(receiver: u64, code: u64, action: u64) {
            $handler(
                $crate::Name::new(receiver),
                $crate::Name::new(code),
                $crate::Name::new(action),
            );
        }
    };
}
