//! Running where the system limits a process's memory.

use std::hint::black_box;

/// Room for the largest table, and for the stacks and heaps of some threads beside it.
const AMPLE: usize = 256 << 20;

/// Keeps to one thread if memory is short.
///
/// A search returns an error if its tables can't be allocated. But the process aborts if a thread's
/// stack can't be, or a few bytes after another thread has taken the rest.
pub fn use_one_thread_if_short() {
    let mut probe = Vec::<u8>::new();
    if black_box(&mut probe).try_reserve_exact(AMPLE).is_err() {
        // It fails only if the threads have already been started.
        let _ = rayon::ThreadPoolBuilder::new().num_threads(1).use_current_thread().build_global();
    }
    black_box(probe);
}
