//! From a record to an instance, through the instance's own `Deserialize`. So its type gives each
//! number's limits, and the puzzle gives the reason for a refusal.

use puzzle_core::prose::counted;
use serde::de::value::{MapDeserializer, SeqDeserializer};
use serde::de::{self, DeserializeOwned, Deserializer, IntoDeserializer, Visitor};

use crate::value::Column;
use crate::{Fault, Field, Kind, Names, Record, Result, Value};

/// The place of a fault that the puzzle has found, until it is given one.
const NO_PLACE: usize = usize::MAX;

impl de::Error for Fault {
    fn custom<T: std::fmt::Display>(message: T) -> Self {
        Self::new(NO_PLACE, message)
    }
}

pub(crate) fn instance<T: DeserializeOwned>(record: &Record, names: &Names) -> Result<T> {
    let (schema, mut record) = (names.schema, record.clone());
    let items = schema.field_of(Kind::Items).and_then(|field| record.get(field.name));
    let columns = items.map(|items| columns_of(items, names)).transpose()?.unwrap_or_default();
    columns.iter().try_for_each(|(field, column)| record.put(field, column.value()))?;

    if let Some((field, value)) = record.values().find(|it| it.0.kind == Kind::Setting) {
        return Err(value.fault(format!("this puzzle takes no `{}`; name each list", field.name)));
    }

    let given = |field: &'static Field| Some((field.name, record.get(field.name)?));
    let mut entries: Vec<(&str, Value)> = schema.required().filter_map(given).collect();
    let length = schema.field_of(Kind::Length).filter(|it| it.is_key || record.has(it.name));
    let found = length.map(|_| entries[0].1.items().count().to_string()).unwrap_or_default();
    if let Some(field) = length {
        let (name, list) = entries[0];
        let stated = record.get(field.name).map(Value::number::<usize>).transpose()?;
        if let Some(stated) = stated.filter(|stated| stated.to_string() != found) {
            return Err(list.fault(format!("{} is {stated} but {name} has {found}", field.name)));
        }
        entries.extend(field.is_key.then(|| (field.name, Value::new(&found, record.at))));
    }
    let entries = entries.into_iter().map(|(name, it)| (name, Numbers(Ok(it), schema.most_items)));
    T::deserialize(MapDeserializer::new(entries)).map_err(|fault: Fault| match fault.at {
        NO_PLACE => Fault { at: likeliest_place(&record), ..fault },
        _ => fault,
    })
}

/// A number, a truth, or lists of at most `most` of those.
pub(crate) fn numbers<T: DeserializeOwned>(value: Value, most: usize) -> Result<T> {
    let placed =
        |fault: Fault| if fault.at == NO_PLACE { value.fault(fault.message) } else { fault };
    T::deserialize(Numbers(Ok(value), most)).map_err(placed)
}

/// A list of items as a list for each of their parts.
fn columns_of(items: Value, names: &Names) -> Result<Vec<(&'static Field, Column)>> {
    let mut columns: Vec<_> = names.schema.required().map(|it| (it, Column::default())).collect();
    for item in items.rows().take(names.schema.most_items + 1) {
        let in_order = |parts: Vec<(&Field, _)>| {
            let part = |(field, _): &(&Field, _)| Some(parts.iter().find(|it| it.0 == *field)?.1);
            columns.iter().filter_map(part).filter(|_| parts.len() == columns.len()).collect()
        };
        // As in `3/5`.
        let unnamed = || item.items().flat_map(|it| it.parted("/")).collect();
        let cells: Vec<Value> = names.parts(item).map_or_else(unnamed, in_order);
        if cells.len() != columns.len() {
            let numbers = counted(columns.len(), "number");
            return Err(item.expected(&format!("a {} of {numbers}", names.schema.noun())));
        }
        columns.iter_mut().zip(cells).for_each(|((_, column), cell)| column.push(&cell));
    }
    Ok(columns)
}

/// What a puzzle is likeliest to have refused: a column of another length than the first, or else a number
/// below its limits, or above them.
fn likeliest_place(record: &Record) -> usize {
    let columns = || record.values().filter(|it| it.0.kind == Kind::Column).map(|it| it.1);
    let length = columns().next().map(|first| first.items().count());
    let uneven = columns().find(|column| Some(column.items().count()) != length);
    let all =
        || record.values().flat_map(|(field, it)| it.items().map(|item| (field.values, item)));
    let low = || all().find(|([lowest, _], it)| it.number().is_ok_and(|it: i32| it < *lowest));
    let high = || all().find(|([_, highest], it)| it.number().is_ok_and(|it: i32| it > *highest));
    uneven.or_else(|| Some(low().or_else(high)?.1)).map_or(record.at, Value::at)
}

/// A number, or a list of at most so many.
struct Numbers<'a>(Result<Value<'a>>, usize);

impl IntoDeserializer<'_, Fault> for Numbers<'_> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

impl<'de> Deserializer<'de> for Numbers<'_> {
    type Error = Fault;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_i64(self.0?.number()?)
    }

    #[inline]
    fn deserialize_u32<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_u32(self.0?.number()?)
    }

    fn deserialize_i32<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_i32(self.0?.number()?)
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_bool(self.0?.flag()?)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_some(self)
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        let items = self.0?.number_items(self.1).map(|item| Numbers(item, self.1));
        visitor.visit_seq(SeqDeserializer::new(items))
    }

    serde::forward_to_deserialize_any! {
        i8 i16 i64 u8 u16 u64 f32 f64 char str string bytes byte_buf unit unit_struct
        newtype_struct tuple tuple_struct map struct enum identifier ignored_any
    }
}
