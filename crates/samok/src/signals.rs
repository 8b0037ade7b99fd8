//! Tidying up when a signal ends the program.

use std::ffi::c_int;
use std::io;

use signal_hook::iterator::Signals;
use signal_hook::low_level::emulate_default_handler;

/// On any of these signals, runs `tidy_up` on another thread and then dies.
pub(crate) fn before_dying(signals: &[c_int], tidy_up: fn()) -> io::Result<()> {
    let mut signals = Signals::new(signals)?;
    std::thread::Builder::new().spawn(move || {
        for signal in signals.forever() {
            tidy_up();
            // Dying of the signal tells the parent what happened.
            let _ = emulate_default_handler(signal);
        }
    })?;
    Ok(())
}
