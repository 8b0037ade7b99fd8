//! Macros that turn a declaration into code that compiles only while the declaration holds.

use std::panic::{RefUnwindSafe, UnwindSafe};

/// The auto traits, which a change to a private field can take away unnoticed.
pub(crate) trait Auto: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe {}

impl<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe> Auto for T {}

/// The type has these traits.
macro_rules! implements {
    ($type:ty: $($bounds:tt)+) => {
        const _: () = {
            const fn check<T: $($bounds)+>() {}
            check::<$type>()
        };
    };
}

/// The type or module has these functions, with exactly these signatures.
macro_rules! functions {
    ($owner:ident: $(
        $($word:ident)+ $(<$($life:lifetime),+>)? ($($inputs:tt)*) $(-> $output:ty)?;
    )+) => {
        $(function!($owner $($word)+ [$($($life),+)?] ($($inputs)*) $(-> $output)?);)+
    };
}

/// A pointer pins the types. A call shows that it is still `const`, and still a method.
macro_rules! function {
    ($owner:ident const fn $($rest:tt)+) => { function!($owner [const] $($rest)+); };
    ($owner:ident fn $($rest:tt)+) => { function!($owner [] $($rest)+); };
    (
        $owner:ident [$($const:tt)?] $name:ident [$($life:lifetime),*]
        (self: $this:ty $(, $input:ident: $type:ty)* $(,)?) $(-> $output:ty)?
    ) => {
        const _: () = {
            $($const)? fn check<$($life),*>(this: $this, $($input: $type),*) $(-> $output)? {
                let _: fn($this, $($type),*) $(-> $output)? = $owner::$name;
                this.$name($($input),*)
            }
        };
    };
    (
        $owner:ident [$($const:tt)?] $name:ident [$($life:lifetime),*]
        ($($input:ident: $type:ty),* $(,)?) $(-> $output:ty)?
    ) => {
        const _: () = {
            $($const)? fn check<$($life),*>($($input: $type),*) $(-> $output)? {
                let _: fn($($type),*) $(-> $output)? = $owner::$name;
                $owner::$name($($input),*)
            }
        };
    };
}

/// The struct has these fields. Unless they end in `..`, they are all that it takes to build one.
macro_rules! fields {
    ($name:ident { $($field:ident: $type:ty,)+ .. }) => {
        const _: fn($name) = |it| {
            $(let _: *const $type = &raw const it.$field;)+
        };
    };
    ($name:ident { $($field:ident: $type:ty),+ $(,)? }) => {
        fields!($name { $($field: $type,)+ .. });
        const _: fn($name) -> $name = |it| $name { $($field: it.$field),+ };
    };
}

/// The enum has these variants. Unless they end in `..`, it has no others.
macro_rules! variants {
    ($name:ident {
        $($variant:ident $(($($tuple:tt)+))? $({$($named:tt)+})? $(= $number:literal)?,)+ ..
    }) => {
        $(variant!($name $variant $(($($tuple)+))? $({$($named)+})? $(= $number)?);)+
    };
    ($name:ident {
        $($variant:ident $(($($tuple:tt)+))? $({$($named:tt)+})? $(= $number:literal)?),+ $(,)?
    }) => {
        $(variant!($name $variant $(($($tuple)+))? $({$($named)+})? $(= $number)?);)+
        const _: fn($name) = |it| match it {
            $($name::$variant { .. } => {})+
        };
    };
}

/// The variant has these fields. Unless they end in `..`, it can be built from them.
macro_rules! variant {
    ($name:ident $variant:ident) => {
        const _: $name = $name::$variant;
    };
    ($name:ident $variant:ident = $number:literal) => {
        const _: () = assert!($name::$variant as isize == $number);
    };
    ($name:ident $variant:ident ($($type:ty),+)) => {
        const _: fn($($type),+) -> $name = $name::$variant;
    };
    ($name:ident $variant:ident { $($field:ident: $type:ty,)* .. }) => {
        const _: fn($name) = |it| {
            if let $name::$variant { $($field,)* .. } = it {
                $(let _: *const $type = &raw const $field;)*
            }
        };
    };
    ($name:ident $variant:ident { $($field:ident: $type:ty),+ $(,)? }) => {
        variant!($name $variant { $($field: $type,)+ .. });
        const _: fn($($type),+) -> $name = |$($field),+| $name::$variant { $($field),+ };
    };
}
