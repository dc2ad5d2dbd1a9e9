//! Reads all of the input as one row. Threads prepare blocks side by side, on the guess that each is
//! plain, and the blocks are then taken in order. So an error has the same place either way.

use std::io::Read;

use super::Options;
use super::blocks::{Block, Blocks};
use super::grammar::Grammar;
use super::plain::{Plain, Run};
use super::table::{self, Records, Table};
use super::values::Values;
use crate::error::{Error, Result};
use crate::remedy::Note;
use crate::turns::in_turns;

#[derive(Default)]
struct Job<Prepared> {
    block: Block,
    error: Option<Error>,
    prepared: Prepared,
}

pub fn read<'a>(
    options: &Options,
    source: &mut (dyn Read + Send),
    row: Values<'a>,
) -> Result<(Values<'a>, Vec<Note>)> {
    let (mut blocks, mut head) = (Blocks::new(source, options.block_size, false), Block::default());
    blocks.next(&mut head)?;
    let (packer, mut notes) = (row.packer(), Vec::new());

    if let Some(layout) = table::find(head.text(), options, &mut notes)? {
        let mut table = Table::new(layout, head.text(), row)?;
        read_blocks(
            blocks,
            |text, records: &mut Option<Records>| {
                *records = options.level.and_then(|_| layout.prepare(text, packer));
                Ok(())
            },
            |text, records| table.read(text, records.take()),
        )?;
        return Ok((table.finish()?, notes));
    }

    let mut grammar = Grammar::new(options, false, row);
    grammar.read(head.text())?;
    read_blocks(
        blocks,
        |text, (plain, run): &mut (Plain, Option<Run>)| {
            *run = plain.run(text.trim_ascii_start(), false, options)?;
            if let (Some(run), Some(packer)) = (run, packer) {
                run.piece = Some(packer(&plain.values[..run.summary.length])?);
            }
            Ok(())
        },
        |text, (plain, run)| {
            let Some(run) = run.take() else { return grammar.read(text) };
            let (blanks, text) = text.split_at(text.len() - text.trim_ascii_start().len());
            grammar.read(blanks)?;
            let len = run.len;
            let is_taken = grammar.take_run(run, text, &plain.values)?;
            grammar.read(if is_taken { &text[len..] } else { text })
        },
    )?;
    grammar.finish()?;
    Ok((grammar.reading.row, grammar.reading.notes))
}

fn read_blocks<Prepared: Default>(
    mut blocks: Blocks<&mut (dyn Read + Send)>,
    prepare: impl Fn(&[u8], &mut Prepared) -> Result<()> + Sync,
    mut take: impl FnMut(&[u8], &mut Prepared) -> Result<()> + Send,
) -> Result<()> {
    in_turns(
        |job: &mut Job<Prepared>| {
            blocks.next(&mut job.block).map_err(|error| job.error = Some(error)) != Ok(false)
        },
        |job| job.error = job.error.take().or_else(|| prepare(job.block.text(), &mut job.prepared).err()),
        |job| job.error.take().map_or_else(|| take(job.block.text(), &mut job.prepared), Err),
    )
}
