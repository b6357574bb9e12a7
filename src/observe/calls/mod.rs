//! Recording the calls of a function that `bonsai trace --fn` has rewritten.
//!
//! A label is the arguments' texts, each ended by [`END`], and left empty if it is as in the first
//! call. `tool/src/trace/calls.rs` makes it readable, and reads these records:
//!
//! | Tag | Numbers | Text |
//! |---|---|---|
//! | `argument` | | the parameter, `END`, and its text in the first call |
//! | `calls` | one thread's repeated calls, calls not compared, and times the table was thinned | |
//! | `repeat` | calls | label |

mod repeats;
mod text;

use std::cell::RefCell;
use std::collections::hash_map::DefaultHasher;
use std::fmt::{self, Debug, Display};
use std::hash::{Hash, Hasher};
use std::ops::Range;
use std::panic::RefUnwindSafe;
use std::rc::Rc;
use std::sync::OnceLock;

use self::repeats::Repeats;
use self::text::Writer;
use super::{journal, tree, Node};

const END: char = '\u{1f}';

/// Stands in for a function's body. A macro hides its closure from `#[fastout]`, which forbids
/// printing in one.
#[doc(hidden)]
#[macro_export]
macro_rules! traced_call {
    ([$($passed:ident $name:literal $value:tt),*], $result:ty, [$($capture:tt)?], $body:block) => {{
        #[allow(unused_imports)]
        use $crate::observe::calls::{Capable as _, Frozen as _, Incapable as _};
        let call = $crate::observe::calls::enter(
            // A closure's type tells the instances of a generic function apart.
            $crate::observe::calls::type_of(|| ()),
            &[$($crate::observe::calls::Argument {
                name: $name,
                value: (&$crate::observe::calls::Probe(&$value)).bonsai_debug(),
                place: $crate::traced_call!($passed $value),
            }),*],
        );
        let result = $crate::observe::calls::run($($capture)? || -> $result { $body });
        call.returned((&$crate::observe::calls::Probe(&result)).bonsai_debug());
        result
    }};
    (shared $value:tt) => {
        (&$crate::observe::calls::Probe(&*$value)).bonsai_place()
    };
    (other $value:tt) => {
        ::std::option::Option::None
    };
}

/// Asks what a value can do: method lookup tries `Probe` itself before [`Incapable`] on `&Probe`.
pub struct Probe<'a, T: ?Sized>(pub &'a T);

pub trait Capable<'a> {
    fn bonsai_debug(&self) -> Option<&'a dyn Debug>;
}

impl<'a, T: Debug> Capable<'a> for Probe<'a, T> {
    fn bonsai_debug(&self) -> Option<&'a dyn Debug> {
        Some(self.0)
    }
}

/// For what has no `Cell` or `RefCell` inside, and so stays as it is while it is borrowed.
pub trait Frozen {
    fn bonsai_place(&self) -> Option<Range<usize>>;
}

impl<T: RefUnwindSafe + ?Sized> Frozen for Probe<'_, T> {
    fn bonsai_place(&self) -> Option<Range<usize>> {
        let start = (self.0 as *const T).cast::<u8>() as usize;
        Some(start..start + std::mem::size_of_val(self.0))
    }
}

pub trait Incapable<'a> {
    fn bonsai_debug(&self) -> Option<&'a dyn Debug> {
        None
    }

    fn bonsai_place(&self) -> Option<Range<usize>> {
        None
    }
}

impl<'a, T: ?Sized> Incapable<'a> for &Probe<'a, T> {}

pub fn type_of<T>(_: T) -> &'static str {
    std::any::type_name::<T>()
}

/// Calls `body` as an `FnOnce`, which alone may return a borrow of what it captured.
#[inline(always)]
pub fn run<T>(body: impl FnOnce() -> T) -> T {
    body()
}

pub struct Argument<'a> {
    pub name: &'static str,
    pub value: Option<&'a dyn Debug>,
    /// The bytes behind a shared reference.
    pub place: Option<Range<usize>>,
}

/// A call that has not returned.
pub struct Call {
    node: Node,
    /// The length of [`Calls::open`] before it.
    below: usize,
}

/// An argument of an open call.
#[derive(Clone, Default)]
struct Passed {
    /// The bytes behind a shared reference, and a number for the loan that they are part of.
    loan: Option<(Range<usize>, u64)>,
    /// Its text, if that was shortened.
    shortened: Option<Rc<str>>,
}

struct Calls {
    open: Vec<Passed>,
    loans: u64,
    /// One for each parameter.
    writers: Vec<Writer>,
    result: Writer,
    label: String,
    repeats: Repeats,
}

thread_local! {
    static CALLS: RefCell<Option<Calls>> = const { RefCell::new(None) };
}

/// Does nothing without the tool, or in a call that is made to format another's argument.
fn with<T>(work: impl FnOnce(&mut Calls) -> T) -> Option<T> {
    journal::subject()?;
    let new = || Calls {
        open: Vec::new(),
        loans: 0,
        writers: Vec::new(),
        result: Writer::default(),
        label: String::new(),
        repeats: Repeats::new(),
    };
    let done =
        CALLS.try_with(|calls| Some(work(calls.try_borrow_mut().ok()?.get_or_insert_with(new))));
    done.ok()?
}

#[inline(never)]
pub fn enter(instance: &'static str, arguments: &[Argument]) -> Call {
    with(|calls| calls.enter(instance, arguments)).unwrap_or_else(|| Call {
        node: Node::unrecorded(),
        below: usize::MAX,
    })
}

impl Calls {
    fn enter(&mut self, instance: &str, arguments: &[Argument]) -> Call {
        static FIRST: OnceLock<Vec<String>> = OnceLock::new();
        let first = FIRST.get_or_init(|| arguments.iter().map(introduce).collect());
        let below = self.open.len();
        let mut key = Some(DefaultHasher::new());
        self.writers.resize_with(arguments.len(), Writer::default);
        self.label.clear();
        for (index, argument) in arguments.iter().enumerate() {
            let caller = below.checked_sub(arguments.len());
            let above = caller.map(|start| &self.open[start + index]);
            let mut passed = above.cloned().unwrap_or_default();
            passed.follow(argument.place.clone(), &mut self.loans);

            let writer = &mut self.writers[index];
            if passed.shortened.is_none() && !writer.write(argument.value) {
                passed.shortened = Some(writer.short().into());
            }
            // Texts that were shortened may look alike and differ. A loan is the very same data.
            match (&mut key, &passed.shortened, &passed.loan) {
                (Some(key), None, _) => (0_u8, writer.whole()).hash(key),
                (Some(key), _, Some(loan)) => (1_u8, loan).hash(key),
                _ => key = None,
            }
            let text = (passed.shortened.as_deref()).map_or_else(|| writer.short(), Into::into);
            if text != first[index].as_str() {
                self.label.push_str(&text);
            }
            self.label.push(END);
            self.open.push(passed);
        }
        let node = tree::enter(format_args!("{}", self.label));
        if !arguments.is_empty() {
            let key = key.map(|mut key| {
                instance.hash(&mut key);
                key.finish()
            });
            self.repeats.count(key, &self.label);
        }
        Call { node, below }
    }
}

/// Records an argument of the first call, and returns its text.
fn introduce(argument: &Argument) -> String {
    let mut writer = Writer::default();
    writer.write(argument.value);
    let text = writer.short().into_owned();
    journal::append("argument", &[], &format!("{}{END}{text}", argument.name));
    text
}

impl Passed {
    /// Turns the caller's argument into the callee's, which is at `place`.
    fn follow(&mut self, place: Option<Range<usize>>, loans: &mut u64) {
        let lent = self.loan.take().zip(place.as_ref());
        let lent =
            lent.filter(|((whole, _), part)| whole.start <= part.start && part.end <= whole.end);
        if !lent
            .as_ref()
            .is_some_and(|((whole, _), part)| whole == *part)
        {
            self.shortened = None;
        }
        *loans += 1;
        let loan = lent.map_or(*loans, |((_, loan), _)| loan);
        self.loan = place.map(|place| (place, loan));
    }
}

impl Call {
    #[inline(never)]
    pub fn returned(self, result: Option<&dyn Debug>) {
        struct Returned<'a>(Option<&'a dyn Debug>);
        impl Display for Returned<'_> {
            fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
                let written = with(|calls| {
                    calls.result.write(self.0);
                    out.write_str(&calls.result.short())
                });
                written.unwrap_or(Ok(()))
            }
        }
        self.node.result(format_args!("{}", Returned(result)));
    }
}

impl Drop for Call {
    #[inline(never)]
    fn drop(&mut self) {
        with(|calls| calls.open.truncate(self.below));
    }
}
