/* A record is one group of the project file: a struct that starts with AnimRecord, whose members
 * its kind's field table describes.
 *
 * Records are reference counted. One may be changed only while it is new or a draft's own copy;
 * inside a snapshot it is immutable, and any thread may read it. */

#pragma once

#include "document/anim-field.h"

typedef struct AnimCheck AnimCheck;
typedef struct AnimSnapshot AnimSnapshot;

typedef struct
{
  const AnimKind *kind;
  AnimId id;
  char *name;
  guint64 set; /* one bit a field: it has a value other than its default */
  guint64 own; /* the same, but in an INI it is without what is inherited, and with Next=none */
  gboolean literal;   /* a value that was typed counts as set, even if it is the default */
  gboolean annotated; /* its group has comments, or keys that are the game's own */
  AnimId read_as;     /* in an INI, the record whose section it is, or is a copy of; or 0 */
  AnimId character;   /* the one that it belongs to, or 0 */
  GBytes *layout;     /* the project file's own: comments, unknown keys and line numbers; or NULL */
} AnimRecord;

struct AnimKind
{
  const char *group; /* the first word of its header in the project file */
  gsize size;
  const AnimField *fields;
  int n_fields;
  gboolean follows_rules;   /* its records are literal if the rule set says so */
  gboolean joins_character; /* a record called "C/…" belongs to the character C */

  /* The rest are optional. These two look after members that are not fields. */
  void (*copy) (AnimRecord *record);
  void (*clear) (AnimRecord *record);

  /* Works out derived members after an edit. @before is NULL for a new record. */
  void (*update) (AnimRecord *record, const AnimRecord *before);

  /* Whether two records with equal fields also agree in what else they were given. */
  gboolean (*equal) (const AnimRecord *a, const AnimRecord *b);

  /* The value of an integer that is not set, if it has no fixed default or the record is literal.
   */
  int (*derive_int) (const AnimRecord *record,
                     const AnimField *field,
                     const AnimSnapshot *snapshot);

  /* Reports what is wrong with the record. */
  void (*check) (AnimCheck *check, const AnimRecord *record);
};

/* The field that @key names, in any letter case, or NULL. For a family's key, such as "Box hit",
 * @member gets the unescaped name, and otherwise NULL. @member may be NULL. */
const AnimField *anim_kind_find_field (const AnimKind *kind, const char *key, char **member);

/* A record with every field at its default. */
gpointer anim_record_new (const AnimKind *kind, const char *name);
gpointer anim_record_copy (const AnimRecord *record);
AnimRecord *anim_record_ref (const AnimRecord *record);
void anim_record_unref (AnimRecord *record);

void anim_record_rename (AnimRecord *record, const char *name);

static inline gpointer
anim_record_slot (const AnimRecord *record, const AnimField *field)
{
  return (char *) record + field->offset;
}

/* The bit of @field in a record's `set` and `own`. */
static inline guint64
anim_record_get_bit (const AnimRecord *record, const AnimField *field)
{
  return G_GUINT64_CONSTANT (1) << (field - record->kind->fields);
}

static inline gboolean
anim_record_is_set (const AnimRecord *record, const AnimField *field)
{
  return (record->set >> (field - record->kind->fields) & 1) != 0;
}

static inline gboolean
anim_record_is_own (const AnimRecord *record, const AnimField *field)
{
  return (record->own >> (field - record->kind->fields) & 1) != 0;
}

/* Parses @text into a field, or into the family's @member. NULL or empty text resets it. A
 * failure leaves the old value, and its message names only the cause. */
gboolean anim_record_set_field (AnimRecord *record,
                                const AnimField *field,
                                const char *member,
                                const char *text,
                                GError **error);

/* The same by key, as in `KEY=VALUE`. The message names the key. */
gboolean anim_record_set (AnimRecord *record, const char *key, const char *text, GError **error);

/* An integer field's value as typed, or else what its default comes to. */
int anim_record_resolve_int (const AnimRecord *record,
                             const AnimField *field,
                             const AnimSnapshot *snapshot);

void anim_record_set_int (AnimRecord *record, const AnimField *field, int value);
void anim_record_set_reference (AnimRecord *record, const AnimField *field, const char *name);
void anim_record_reset (AnimRecord *record, const AnimField *field);

/* Call after changing a slot directly: it notes whether the value is now the default. */
void anim_record_touch (AnimRecord *record, const AnimField *field);

/* The text of a field, or of the family's @member. Empty when it has no value. */
char *anim_record_format (const AnimRecord *record, const AnimField *field, const char *member);

/* The same by a key that the kind has, as anim_record_set() takes it. */
char *anim_record_get (const AnimRecord *record, const char *key);

/* The keys that are set, in the order of the table, as anim_field_make_key() writes them. */
GPtrArray *anim_record_list_keys (const AnimRecord *record, const char *reserved);

/* The family's member of that name, or NULL. */
AnimMember *
anim_record_find_member (const AnimRecord *record, const AnimField *field, const char *name);

/* Steps through a field's one value, or those of a family's members, from a zeroed AnimValue. */
typedef struct
{
  gpointer slot;
  const char *member; /* NULL unless the field is a family */
  guint count;
} AnimValue;

gboolean
anim_record_next_value (const AnimRecord *record, const AnimField *field, AnimValue *value);

/* Makes every value that belongs to cels follow them: see AnimFieldType. */
void anim_record_rearrange (AnimRecord *record, int n_before, const int *old_entries, int n_after);

/* Calls @func on each mention of another record. */
void
anim_record_foreach_reference (const AnimRecord *record, AnimReferenceFunc func, gpointer data);

/* Whether two records of one kind hold the same value in @field. */
gboolean anim_record_field_equal (const AnimRecord *a, const AnimRecord *b, const AnimField *field);

/* Whether they have the same kind, name and values. */
gboolean anim_record_equal (const AnimRecord *a, const AnimRecord *b);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AnimRecord, anim_record_unref)
