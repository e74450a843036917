//! The sidetracks that walks have taken. A *step* records one sidetrack and links to the step
//! before it, so walks with a common prefix share its steps.

use std::{iter, mem};

use super::memory::{OutOfMemory, TryPush, try_collect, try_zeros};

/// The `previous` of a walk's first step.
pub(super) const START: u32 = u32::MAX;

/// A sidetrack taken after those of an earlier step.
#[derive(Clone, Copy)]
struct Step {
    previous: u32,
    edge: u32,
}

#[derive(Default)]
pub(super) struct Steps {
    slots: Vec<Step>,
    free: Vec<u32>,
}

impl Steps {
    pub fn len(&self) -> usize {
        self.slots.len() - self.free.len()
    }

    pub fn add(&mut self, previous: u32, edge: u32) -> Result<u32, OutOfMemory> {
        let step = Step { previous, edge };
        let Some(slot) = self.free.pop() else {
            self.slots.try_push(step)?;
            return Ok(self.slots.len() as u32 - 1);
        };
        self.slots[slot as usize] = step;
        Ok(slot)
    }

    /// The edges of the sidetracks up to `last`, backwards.
    pub fn edges(&self, last: u32) -> impl Iterator<Item = u32> {
        self.back_from(last).map(|step| self.slots[step as usize].edge)
    }

    /// Garbage collection: frees every step except `needed` and the steps before them.
    pub fn keep_only(&mut self, needed: impl Iterator<Item = u32>) -> Result<(), OutOfMemory> {
        let mut kept: Vec<bool> = try_zeros(self.slots.len())?;
        for last in needed {
            self.back_from(last).all(|step| !mem::replace(&mut kept[step as usize], true));
        }
        self.free = try_collect((0..self.slots.len() as u32).filter(|&slot| !kept[slot as usize]))?;
        Ok(())
    }

    fn back_from(&self, last: u32) -> impl Iterator<Item = u32> {
        let real = |step| (step != START).then_some(step);
        iter::successors(real(last), move |&step| real(self.slots[step as usize].previous))
    }
}
