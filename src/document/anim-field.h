/* How a field is described. The project file, `set`, GObject properties, inspector rows and the
 * round-trip tests all work from these descriptions, so a new field is one new row. */

#pragma once

#include <glib.h>

/* Names a record for as long as its project is open. 0 is none. */
typedef guint32 AnimId;

typedef struct AnimField AnimField;
typedef struct AnimFieldType AnimFieldType;
typedef struct AnimKind AnimKind;

/* One record's mention of another. Finishing a draft keeps it right: the name follows a rename,
 * and the id is 0 while nothing has that name. */
typedef struct
{
  AnimId id;
  char *name;
} AnimReference;

typedef gpointer (*AnimDupFunc) (gpointer value);
typedef void (*AnimReferenceFunc) (AnimReference *reference, const AnimKind *kind, gpointer data);

/* A slot is the struct member that holds a field's value. All zero bytes is a valid, empty slot.
 * Only parse and format are required. */
struct AnimFieldType
{
  gsize size;

  /* Fills an empty slot, and leaves nothing to clear on failure. */
  gboolean (*parse) (const AnimField *field, const char *text, gpointer slot, GError **error);

  /* Appends one line that parses back to the same value, and needs no further escaping. */
  void (*format) (const AnimField *field, gconstpointer slot, GString *out);

  /* Turns a bytewise copy of a slot into a deep one. */
  void (*copy) (gpointer slot);
  void (*clear) (gpointer slot);

  /* The same for a slot that is one pointer. They are given that, unless it is NULL. */
  AnimDupFunc dup;
  GDestroyNotify free;

  /* For values that belong to cels: new entry i was entry old_entries[i], or is new if that is -1.
   */
  void (*rearrange) (gpointer slot, int n_before, const int *old_entries, int n_after);

  void (*foreach_reference) (const AnimField *field,
                             gpointer slot,
                             AnimReferenceFunc func,
                             gpointer data);

  /* A list such as "a;b;" has a GArray or NULL in its slot. Its items are of this type, which
   * copies and clears them too. */
  const AnimFieldType *item;
  gboolean keeps_blanks; /* a blank entry is an item, and is not passed over */
  GCompareFunc order;    /* by which items are sorted when they are read; the sort is stable */
};

typedef enum
{
  ANIM_FIELD_REQUIRED = 1 << 0,

  /* Any number of named values, keyed "Key name". The slot is a GPtrArray of AnimMember, or NULL,
   * and the type describes each member's value, which must be one pointer. */
  ANIM_FIELD_FAMILY = 1 << 1,

  /* Absolute in memory, and relative to the project on disk. */
  ANIM_FIELD_PATH = 1 << 2,

  /* Written by following changed art, and no part of what plays. */
  ANIM_FIELD_FOLLOWING = 1 << 3,

  /* It holds records that are groups of their own in the project file, and so has no key there. */
  ANIM_FIELD_GROUPS = 1 << 4,
} AnimFieldFlags;

typedef struct
{
  char *name;
  gpointer value;
  AnimId id; /* of the record that the name means, if the field has a member_target; or 0 */
} AnimMember;

struct AnimField
{
  const char *key;
  const AnimFieldType *type;
  gsize offset;
  const char *label, *help; /* marked for translation */
  const char *fallback;     /* the default as text; NULL if there is none, or it is worked out */
  AnimFieldFlags flags;
  int min, max;                  /* for integers; both 0 allows any */
  const char *const *keywords;   /* for keywords */
  const AnimKind *target;        /* for references */
  const char *const *choices;    /* what the window calls each keyword; marked for translation */
  const AnimKind *member_target; /* for a family whose members are named after records */
};

/* Such as "Fps", or with a @member, "Box hit". The characters in @reserved are escaped too. */
char *anim_field_make_key (const AnimField *field, const char *member, const char *reserved);

typedef struct
{
  int width, height;
} AnimSize;

extern const AnimFieldType anim_int_type;       /* int */
extern const AnimFieldType anim_boolean_type;   /* gboolean */
extern const AnimFieldType anim_keyword_type;   /* an enum, by its place in the keywords */
extern const AnimFieldType anim_size_type;      /* AnimSize, as "97x71" */
extern const AnimFieldType anim_text_type;      /* char *, exactly as written */
extern const AnimFieldType anim_reference_type; /* AnimReference */
extern const AnimFieldType anim_int_list_type;  /* a GArray of int, or NULL */

/* An AnimReference *, for the members of a family. */
extern const AnimFieldType anim_reference_pointer_type;

/* An int with no number to show while it is not set, which its users see as text that may be empty.
 */
extern const AnimFieldType anim_optional_int_type;

/* For types that are lists: an empty array for the slot, and their parse and format functions. */
GArray *anim_items_new (const AnimFieldType *list);
gboolean anim_items_parse (const AnimField *field, const char *text, gpointer slot, GError **error);
void anim_items_format (const AnimField *field, gconstpointer slot, GString *out);
