//! A draft as the parameters of `#/make`, which is also how it is saved.

use std::fmt;

use queens_engine::{
    board::{Position, Size},
    make::Drawing,
};
use queens_shell::links;
use queens_ui::link::{self, Caption, LinkError, Parameters};

use super::model::{Draft, letter};

const NO_REGIONS: &str = "this link holds no regions: open it, and press Edit a copy, under More";

/// `None` if the link says nothing of a drawing.
pub fn read(parameters: &Parameters) -> Result<Option<Draft>, LinkError> {
    let (size, caption) = (parameters.get::<Size>("n")?, Caption::read(parameters)?);
    let drawing = match parameters.text("regions")? {
        Some(letters) => letters.parse(),
        None if size.is_none() && caption == Caption::default() => return Ok(None),
        None => Drawing::blank(size.unwrap_or(Size::CLASSIC)),
    };
    let drawing = drawing.map_err(LinkError::new)?;
    if let Some(size) = size.filter(|&size| size != drawing.size()) {
        return Err(LinkError::new(format!("the regions fill {}, not {size}", drawing.size())));
    }
    let locked = parameters.text("locked")?.unwrap_or_default().to_ascii_uppercase();
    let locked = drawing.used().filter(|&region| locked.contains(letter(region))).collect();
    Ok(Some(Draft { locked, ..Draft::new(drawing, caption) }))
}

pub fn saved(parameters: &str) -> Option<Draft> {
    read(&link::split(&format!("?{parameters}")).1.ok()?).ok()?
}

/// A grid, or a link that has regions, with any words around it.
pub fn pasted(text: &str) -> Result<Draft, String> {
    let Some((_, fragment)) = text.split_whitespace().find_map(|word| word.split_once("#/")) else {
        let drawing = Drawing::read(text).map_err(|error| error.to_string())?;
        return Ok(Draft::new(drawing, Caption::default()));
    };
    let linked = link::split(fragment).1.and_then(|parameters| read(&parameters));
    let draft = linked.map_err(|error| error.cause().to_owned())?;
    draft.filter(|draft| !draft.is_blank()).ok_or_else(|| NO_REGIONS.into())
}

/// The link that plays a draft, once it is all painted and has N regions. They are lettered afresh from A.
pub fn shared(draft: &Draft) -> Option<String> {
    let (drawing, used) = (draft.drawing, || draft.drawing.used());
    let lettered = used()
        .zip(0..)
        .fold(drawing, |it, (old, new)| it.painted(drawing.squares(Some(old)), Some(new)));
    let caption = Caption {
        title: draft.title.clone(),
        colours: used().map(|it| draft.colour(it)).collect(),
    };
    Some(format!("{}{caption}", links::shared(&Position::from(lettered.regions()?))))
}

impl fmt::Display for Draft {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let count = self.drawing.used().last().map_or(0, |last| last + 1);
        let caption = Caption {
            title: self.title.clone(),
            colours: (0..count).map(|it| self.colour(it)).collect(),
        };
        write!(f, "n={}&regions={}{caption}", self.drawing.size().get(), self.drawing)?;
        match self.locked.iter().copied().map(letter).collect::<String>() {
            locked if locked.is_empty() => Ok(()),
            locked => write!(f, "&locked={locked}"),
        }
    }
}
