//! Records calls. This folder is no part of the tool: it is appended to the copy of a solution, as
//! the module `__bonsai`. So it builds on Rust 1.70, and uses only what the first release's
//! `observe` has.
//!
//! A label is the function's index, the call's number and the arguments' texts, each ended by
//! [`END`]. A text is left empty if it is as in the function's first call.
//!
//! | Tag | Numbers | Text |
//! |---|---|---|
//! | `function` | its index, at its first call | |
//! | `argument` | the function | the parameter, `END`, and its text in the first call |
//! | `calls` | one thread's repeated calls, calls not compared, and times the table was thinned | |
//! | `repeat` | calls | label |
//! | `panicked` | the number of the innermost call that a panic left | |

use std::cell::{Cell, RefCell};
use std::collections::hash_map::DefaultHasher;
use std::collections::BTreeMap;
use std::fmt::{self, Debug, Display, Write};
use std::hash::{Hash, Hasher};
use std::ops::Range;
use std::panic::RefUnwindSafe;
use std::rc::Rc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};

use self::observe::{journal, tree, Node};
use self::repeats::Repeats;
use self::states::States;
use self::text::Writer;

const END: char = '\u{1f}';
/// The longest text of an argument that is compared.
const COMPARED_BYTES: usize = 1000;
/// So many of the first calls have their states recorded, drawn or not, to find a missed undo in.
const EARLY_CALLS: u64 = 5000;

/// Stands in for a function's body. A macro hides its closure from `#[fastout]`, which forbids
/// printing in one.
macro_rules! traced_call {
    (
        $function:literal, [$($passed:ident $name:literal $value:tt),*], $found:tt, $left:tt,
        [$($lent:ident)*], $result:ty, [$($capture:tt)?], $body:block
    ) => {{
        #[allow(unused_imports)]
        use crate::__bonsai::{Capable as _, Frozen as _, Incapable as _};
        let call = crate::__bonsai::enter(
            $function,
            // A closure's type tells the instances of a generic function apart.
            crate::__bonsai::type_of(&|| ()),
            &[$(crate::__bonsai::Argument {
                name: $name,
                value: (&crate::__bonsai::Probe(&$value)).bonsai_debug(),
                place: crate::__bonsai::traced_call!($passed $value),
            }),*],
        );
        call.found(&crate::__bonsai::traced_call!(parts $found));
        let result = {
            // The body gets a loan of its own, so that the original can be read after it.
            $(#[allow(unused_mut, unused_variables)] let mut $lent = &mut *$lent;)*
            crate::__bonsai::run($($capture)? || -> $result { $body })
        };
        call.left(&crate::__bonsai::traced_call!(parts $left));
        call.returned((&crate::__bonsai::Probe(&result)).bonsai_debug());
        result
    }};
    (parts [$($passed:ident $name:literal $place:expr),*]) => {
        |_note: &mut dyn ::std::ops::FnMut(crate::__bonsai::Part)| {$(
            let part = &$place;
            let frozen: ::std::option::Option<::std::ops::Range<usize>> =
                crate::__bonsai::traced_call!($passed part);
            _note(crate::__bonsai::Part {
                name: $name,
                value: (&crate::__bonsai::Probe(&part)).bonsai_debug(),
                kind: crate::__bonsai::type_of(part),
                place: crate::__bonsai::place_of(part),
                is_frozen: frozen.is_some(),
            });
        )*}
    };
    (shared $value:tt) => {
        (&crate::__bonsai::Probe(&*$value)).bonsai_place()
    };
    (other $value:tt) => {
        ::std::option::Option::None
    };
}
pub(crate) use traced_call;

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
        Some(place_of(self.0))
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

pub fn type_of<T: ?Sized>(_: &T) -> &'static str {
    std::any::type_name::<T>()
}

pub fn place_of<T: ?Sized>(value: &T) -> Range<usize> {
    let start = (value as *const T).cast::<u8>() as usize;
    start..start + std::mem::size_of_val(value)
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

/// A part of the state that a call works on: an argument, a field of one, or a captured variable.
pub struct Part<'a> {
    pub name: &'static str,
    pub value: Option<&'a dyn Debug>,
    pub kind: &'static str,
    pub place: Range<usize>,
    /// Whether it cannot change before the call returns.
    pub is_frozen: bool,
}

/// Hands each part to its argument.
pub type Parts<'a> = &'a dyn Fn(&mut dyn FnMut(Part));

/// A call that has not returned.
pub struct Call {
    node: Node,
    function: usize,
    /// From 1, over all threads. 0 for a call that is not recorded.
    number: u64,
    caller: u64,
    /// The lengths of [`Function::open`] and of the frozen parts before it.
    below: [usize; 2],
    has_state: bool,
}

/// An argument of an open call.
#[derive(Clone, Default)]
struct Passed {
    /// The bytes behind a shared reference, and a number for the loan that they are part of.
    loan: Option<(Range<usize>, u64)>,
    /// Its text, if that was shortened.
    shortened: Option<Rc<str>>,
}

struct Function {
    /// The arguments' texts in the first call on any thread.
    first: Vec<String>,
    open: Vec<Passed>,
    /// One for each parameter.
    writers: Vec<Writer>,
}

struct Calls {
    functions: BTreeMap<usize, Function>,
    /// The number of the innermost open call.
    current: u64,
    is_unwinding: bool,
    loans: u64,
    result: Writer,
    label: String,
    repeats: Repeats,
    states: States,
}

thread_local! {
    static CALLS: RefCell<Option<Calls>> = const { RefCell::new(None) };
}

/// Does nothing without the tool, or in a call that is made to format another's argument.
fn with<T>(work: impl FnOnce(&mut Calls) -> T) -> Option<T> {
    journal::subject()?;
    let new = || Calls {
        functions: BTreeMap::new(),
        current: 0,
        is_unwinding: false,
        loans: 0,
        result: Writer::new(COMPARED_BYTES),
        label: String::new(),
        repeats: Repeats::new(),
        states: States::default(),
    };
    let done =
        CALLS.try_with(|calls| Some(work(calls.try_borrow_mut().ok()?.get_or_insert_with(new))));
    done.ok()?
}

#[inline(never)]
pub fn enter(function: usize, instance: &'static str, arguments: &[Argument]) -> Call {
    with(|calls| calls.enter(function, instance, arguments)).unwrap_or_else(|| Call {
        node: Node::unrecorded(),
        function,
        number: 0,
        caller: 0,
        below: [0; 2],
        has_state: false,
    })
}

impl Calls {
    fn enter(&mut self, function: usize, instance: &str, arguments: &[Argument]) -> Call {
        static CALLED: AtomicU64 = AtomicU64::new(0);
        let number = CALLED.fetch_add(1, Relaxed) + 1;
        let Function {
            first,
            open,
            writers,
        } = (self.functions.entry(function)).or_insert_with(|| introduce(function, arguments));
        let below = open.len();
        let mut key = Some(DefaultHasher::new());
        self.label.clear();
        let _ = write!(self.label, "{function}{END}{number}{END}");
        for (index, argument) in arguments.iter().enumerate() {
            let caller = below.checked_sub(arguments.len());
            let above = caller.map(|start| &open[start + index]);
            let mut passed = above.cloned().unwrap_or_default();
            passed.follow(argument.place.clone(), &mut self.loans);

            let writer = &mut writers[index];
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
            open.push(passed);
        }
        let node = tree::enter(format_args!("{}", self.label));
        if !arguments.is_empty() {
            let key = key.map(|mut key| {
                (function, instance).hash(&mut key);
                key.finish()
            });
            self.repeats.count(key, &self.label);
        }
        self.is_unwinding = false;
        Call {
            has_state: States::have_room() && (number <= EARLY_CALLS || may_be_drawn(&node)),
            node,
            function,
            number,
            caller: std::mem::replace(&mut self.current, number),
            below: [below, self.states.frozen.len()],
        }
    }
}

/// A node formats its result only if it may be drawn. This one is empty, which stands for none.
fn may_be_drawn(node: &Node) -> bool {
    struct Asked(Cell<bool>);
    impl Display for Asked {
        fn fmt(&self, _: &mut fmt::Formatter) -> fmt::Result {
            self.0.set(true);
            Ok(())
        }
    }
    let asked = Asked(Cell::new(false));
    node.result(format_args!("{asked}"));
    asked.0.get()
}

/// Records the arguments of a function's first call, unless another thread has.
fn introduce(function: usize, arguments: &[Argument]) -> Function {
    static FIRST: Mutex<BTreeMap<usize, Vec<String>>> = Mutex::new(BTreeMap::new());
    let numbers = [function as u64];
    let text = |argument: &Argument| {
        let mut writer = Writer::new(COMPARED_BYTES);
        writer.write(argument.value);
        let text = writer.short().into_owned();
        journal::append(
            "argument",
            &numbers,
            &format!("{}{END}{text}", argument.name),
        );
        text
    };
    let mut all = FIRST.lock().unwrap_or_else(PoisonError::into_inner);
    let first = all.entry(function).or_insert_with(|| {
        journal::append("function", &numbers, "");
        arguments.iter().map(text).collect()
    });
    Function {
        first: first.clone(),
        open: Vec::new(),
        writers: arguments
            .iter()
            .map(|_| Writer::new(COMPARED_BYTES))
            .collect(),
    }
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
    pub fn found(&self, parts: Parts) {
        if self.has_state {
            with(|calls| {
                calls
                    .states
                    .found(self.number, self.caller, &calls.label, parts)
            });
        }
    }

    #[inline(never)]
    pub fn left(&self, parts: Parts) {
        if self.has_state && States::have_room() {
            with(|calls| calls.states.left(self.number, parts));
        }
    }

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
        if self.number == 0 {
            return;
        }
        with(|calls| {
            let was_unwinding =
                std::mem::replace(&mut calls.is_unwinding, std::thread::panicking());
            if calls.is_unwinding && !was_unwinding {
                journal::append("panicked", &[self.number], "");
            }
            if let Some(function) = calls.functions.get_mut(&self.function) {
                function.open.truncate(self.below[0]);
            }
            calls.states.frozen.truncate(self.below[1]);
            calls.current = self.caller;
        });
    }
}
