use candygame_views::table::{self, Order};
use clap::{Args, ValueEnum};

use super::destination::Destination;
use crate::failure::Outcome;
use crate::input::RowArgs;
use candygame_judge::target::{self, Target};

const EXAMPLES: &str = "\
Examples:
  candygame table ends 1 3 2 6
  candygame table front 1 1 2 3 50 --steps --order top-down
  candygame table ends 1 3 2 6 -o table.svg";

/// Show the dynamic-programming table, with the best path marked
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Table {
    #[arg(help = target::HELP)]
    game: Target,

    /// Show how each cell is worked out
    #[arg(long)]
    steps: bool,

    /// Show the steps in this order: shortest first (the default), or as recursion with a memo goes
    #[arg(long)]
    order: Option<OrderName>,

    /// The default is that of the file's extension, or else text
    #[arg(long)]
    format: Option<Format>,

    #[command(flatten)]
    destination: Destination,

    #[command(flatten)]
    row: RowArgs,
}

#[derive(Clone, Copy, ValueEnum)]
enum OrderName {
    BottomUp,
    TopDown,
}

#[derive(Clone, Copy, Default, ValueEnum)]
enum Format {
    #[default]
    #[value(alias = "txt")]
    Text,
    Svg,
    Json,
}

impl Table {
    pub fn run(self) -> Outcome {
        let format = self.destination.format(self.format)?;
        let table = table::Table::new(&super::start::read(&self.game, &self.row, table::MAX_LENGTH)?)?;
        let order = match self.order {
            Some(OrderName::TopDown) => Some(Order::TopDown),
            Some(OrderName::BottomUp) => Some(Order::BottomUp),
            None => self.steps.then_some(Order::BottomUp),
        };
        let contents = match (format, order) {
            (Format::Text, None) => table.text(),
            (Format::Text, Some(order)) => table.text_with_steps(order)?,
            (Format::Svg, _) => table.svg(order),
            (Format::Json, _) => return self.destination.write_json(&table.json(order)),
        };
        self.destination.write(contents.as_bytes())
    }
}
