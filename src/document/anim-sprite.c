#include "document/anim-sprite.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/anim-error.h"
#include "document/anim-animation.h"
#include "document/anim-diagnostic.h"
#include "document/anim-recolor.h"
#include "document/anim-rules.h"
#include "document/anim-slicing.h"
#include "document/reload/anim-tag-links.h"

static gboolean
parse_color (const AnimField *field, const char *text, gpointer slot, GError **error)
{
  g_autofree char *stripped = g_strstrip (g_strdup (text));
  const char *digits = stripped + (*stripped == '#');

  if (strlen (digits) != 6 || strspn (digits, "0123456789abcdefABCDEF") != 6)
    return anim_fail (error, ANIM_ERROR_INVALID, _ ("“%s” is not a colour such as #ff00ff"), text);

  *(guint32 *) slot = (guint32) g_ascii_strtoull (digits, NULL, 16) << 8 | 0xff;
  return TRUE;
}

static void
format_color (const AnimField *field, gconstpointer slot, GString *out)
{
  if (*(const guint32 *) slot != 0)
    g_string_append_printf (out, "#%06x", *(const guint32 *) slot >> 8);
}

static const AnimFieldType color_type = { sizeof (guint32), parse_color, format_color };

/* clang-format off */
const AnimField anim_sprite_fields[ANIM_SPRITE_N_FIELDS] = {
  [ANIM_SPRITE_FILE] = {
    "File", &anim_text_type, offsetof (AnimSprite, file),
    N_("File"), N_("The art, which is never written to"),
    .flags = ANIM_FIELD_REQUIRED | ANIM_FIELD_PATH },
  [ANIM_SPRITE_GRID] = {
    "Grid", &anim_size_type, offsetof (AnimSprite, grid),
    N_("Grid"), N_("Cell size, as 32x48") },
  [ANIM_SPRITE_MARGIN] = {
    "Margin", &anim_int_type, offsetof (AnimSprite, margin),
    N_("Margin"), N_("Before the first cell"),
    .fallback = "0", .max = ANIM_MAX_IMAGE_SIDE },
  [ANIM_SPRITE_SPACING] = {
    "Spacing", &anim_int_type, offsetof (AnimSprite, spacing),
    N_("Spacing"), N_("Pixels between cells"),
    .fallback = "0", .max = ANIM_MAX_IMAGE_SIDE },
  [ANIM_SPRITE_ISLANDS] = {
    "Islands", &anim_boolean_type, offsetof (AnimSprite, islands),
    N_("Islands"), N_("One frame a drawing"), .fallback = "false" },
  [ANIM_SPRITE_ISLAND_GAP] = {
    "IslandGap", &anim_int_type, offsetof (AnimSprite, island_gap),
    N_("Join"), N_("Parts this close are one"),
    .fallback = "0", .max = ANIM_MAX_IMAGE_SIDE },
  [ANIM_SPRITE_ISLAND_SIZE] = {
    "IslandSize", &anim_int_type, offsetof (AnimSprite, island_size),
    N_("Smallest"), N_("Leaves out specks"),
    .fallback = "1", .min = 1, .max = ANIM_MAX_IMAGE_SIDE },
  [ANIM_SPRITE_KEY_COLOR] = {
    "KeyColor", &color_type, offsetof (AnimSprite, key_color),
    N_("Key Colour"), N_("Made clear, such as #ff00ff") },
  [ANIM_SPRITE_RECOLOR] = {
    "Recolour", &anim_recolor_type, offsetof (AnimSprite, recolor),
    N_("Recolour"), N_("Colours to swap, such as #aa5500:#c02020") },
  [ANIM_SPRITE_PICTURES] = {
    "Pictures", &anim_text_type, offsetof (AnimSprite, pictures),
    N_("Pictures"), N_("The files of a folder that are one animation") },
  [ANIM_SPRITE_LAYERS] = {
    "Layers", &anim_text_type, offsetof (AnimSprite, layers),
    N_("Layers"), N_("The layers to draw") },
  [ANIM_SPRITE_PALETTE] = {
    "Palette", &anim_text_type, offsetof (AnimSprite, palette),
    N_("Palette"), N_("The colours of an SHP"), .flags = ANIM_FIELD_PATH },
  [ANIM_SPRITE_WHOLE_PIVOT] = {
    "WholePivot", &anim_boolean_type, offsetof (AnimSprite, whole_pivot),
    N_("Whole Pivot"), N_("Never on half a pixel"), .fallback = "false" },
  [ANIM_SPRITE_AUTOMATIC] = {
    "Automatic", &anim_boolean_type, offsetof (AnimSprite, automatic),
    N_("Automatic"), N_("Found by the keys of a game’s animations"), .fallback = "false" },
  [ANIM_SPRITE_TAGS] = {
    "Tags", &anim_tag_links_type, offsetof (AnimSprite, tag_links),
    N_("Tags"), N_("The animations that the art last came with"), .flags = ANIM_FIELD_FOLLOWING },
  [ANIM_SPRITE_HASHES] = {
    "Hashes", &anim_text_type, offsetof (AnimSprite, hashes),
    N_("Fingerprints"), N_("By which cels follow changed art"), .flags = ANIM_FIELD_FOLLOWING },
};
/* clang-format on */

static void
copy_sprite (AnimRecord *record)
{
  AnimSprite *sprite = (AnimSprite *) record;

  sprite->source = sprite->source ? anim_art_ref (sprite->source) : NULL;
  sprite->art = sprite->art ? anim_art_ref (sprite->art) : NULL;
  sprite->plain = sprite->plain ? anim_art_ref (sprite->plain) : NULL;
  sprite->read_error = sprite->read_error ? g_error_copy (sprite->read_error) : NULL;
  sprite->slice_error = sprite->slice_error ? g_error_copy (sprite->slice_error) : NULL;
  sprite->sheet = sprite->sheet ? anim_art_ref (sprite->sheet) : NULL;
  sprite->sliced_as = g_strdup (sprite->sliced_as);
  sprite->found_as = g_strdup (sprite->found_as);
  sprite->source_files = g_strdupv (sprite->source_files);
}

static void
clear_art (AnimSprite *sprite)
{
  g_clear_pointer (&sprite->source, anim_art_unref);
  g_clear_pointer (&sprite->art, anim_art_unref);
  g_clear_pointer (&sprite->plain, anim_art_unref);
  g_clear_pointer (&sprite->sheet, anim_art_unref);
  g_clear_pointer (&sprite->sliced_as, g_free);
  g_clear_pointer (&sprite->found_as, g_free);
  g_clear_error (&sprite->read_error);
  g_clear_error (&sprite->slice_error);
  sprite->uncovered = 0;
  sprite->guess = (AnimGridGuess){ 0 };
}

static void
clear_sprite (AnimRecord *record)
{
  clear_art ((AnimSprite *) record);
  g_strfreev (((AnimSprite *) record)->source_files);
}

static void
update_sprite (AnimRecord *record, const AnimRecord *before)
{
  anim_sprite_slice ((AnimSprite *) record);
}

static gboolean
equal_sprites (const AnimRecord *a, const AnimRecord *b)
{
  const AnimSprite *first = (const AnimSprite *) a, *second = (const AnimSprite *) b;

  return first->source == second->source &&
         anim_sprite_is_in_doubt (first) == anim_sprite_is_in_doubt (second) &&
         g_strcmp0 (first->read_error ? first->read_error->message : NULL,
                    second->read_error ? second->read_error->message : NULL) == 0;
}

static void
check_sprite (AnimCheck *check, const AnimRecord *record)
{
  const AnimSprite *sprite = (const AnimSprite *) record;

  /* The animations of found art report what is wrong with it. */
  if (sprite->read_error != NULL && !anim_sprite_is_found (sprite, check->snapshot))
    {
      gboolean missing = g_error_matches (sprite->read_error, ANIM_ERROR, ANIM_ERROR_NOT_FOUND);

      anim_check_report (check, missing ? ANIM_SEVERITY_WARNING : ANIM_SEVERITY_ERROR,
                         missing ? "art-missing" : "art-unreadable", ANIM_SPRITE_FIELD (FILE), "%s",
                         sprite->read_error->message);
    }
  if (sprite->slice_error != NULL)
    anim_check_report (check, ANIM_SEVERITY_ERROR, "grid-unusable",
                       sprite->islands ? ANIM_SPRITE_FIELD (ISLANDS) : ANIM_SPRITE_FIELD (GRID),
                       "%s", sprite->slice_error->message);
  if (sprite->uncovered > 0)
    anim_check_report (check, ANIM_SEVERITY_WARNING, "art-uncovered", ANIM_SPRITE_FIELD (GRID),
                       ngettext ("%d pixel of the art is in no cell of the grid",
                                 "%d pixels of the art are in no cell of the grid",
                                 sprite->uncovered),
                       sprite->uncovered);
}

const AnimKind anim_sprite_kind = {
  .group = "Sprite",
  .size = sizeof (AnimSprite),
  .fields = anim_sprite_fields,
  .n_fields = ANIM_SPRITE_N_FIELDS,
  .copy = copy_sprite,
  .clear = clear_sprite,
  .update = update_sprite,
  .equal = equal_sprites,
  .check = check_sprite,
};

void
anim_sprite_set_source (AnimSprite *sprite, AnimArt *source, const GError *read_error)
{
  AnimArt *kept = source != NULL ? anim_art_ref (source) : NULL;
  GError *reason = read_error != NULL ? g_error_copy (read_error) : NULL;

  clear_art (sprite);
  sprite->source = kept;
  sprite->read_error = reason;
}

int
anim_sprite_get_n_frames (const AnimSprite *sprite)
{
  int count = 0;

  if (sprite->art != NULL)
    return anim_art_get_n_frames (sprite->art);

  for (const char *c = sprite->hashes; c != NULL && *c != '\0'; c++)
    count += *c == ';';
  return count;
}

gboolean
anim_sprite_is_sheet (const AnimSprite *sprite)
{
  return sprite->source != NULL && anim_art_get_n_frames (sprite->source) == 1 &&
         !anim_art_is_deferred (sprite->source);
}

gboolean
anim_sprite_is_found (const AnimSprite *sprite, const AnimSnapshot *snapshot)
{
  return sprite->automatic && anim_snapshot_get_rules (snapshot)->finds_art;
}

/* What the sprite was found as is kept, so that the same damaged file is not taken for new. */
static void
verify_sprite (const AnimSprite *sprite, const AnimSnapshot *snapshot, AnimDraft **draft)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *shown = NULL;
  AnimSprite *damaged;

  if (sprite->source == NULL || anim_art_verify (sprite->source, &error))
    return;

  if (*draft == NULL)
    *draft = anim_draft_new (snapshot);
  shown = g_filename_display_name (sprite->file);
  g_prefix_error (&error, "%s: ", shown);
  damaged = anim_draft_edit (*draft, sprite->record.id);
  anim_sprite_set_source (damaged, NULL, error);
  damaged->found_as = g_strdup (sprite->found_as);
}

static void
note_sprite (AnimReference *reference, const AnimKind *kind, gpointer used)
{
  g_hash_table_add (used, GUINT_TO_POINTER (reference->id));
}

AnimSnapshot *
anim_snapshot_verify_art (const AnimSnapshot *snapshot)
{
  g_autoptr (GHashTable) used = g_hash_table_new (NULL, NULL);
  g_autoptr (AnimDraft) draft = NULL;
  const AnimRecord *record = NULL;

  while ((record = anim_snapshot_next (snapshot, NULL, record)) != NULL)
    if (record->kind != &anim_animation_kind ||
        !anim_snapshot_get_listing (snapshot, record->id).unlisted)
      anim_record_foreach_reference (record, note_sprite, used);
  while ((record = anim_snapshot_next (snapshot, &anim_sprite_kind, record)) != NULL)
    if (g_hash_table_contains (used, GUINT_TO_POINTER (record->id)))
      verify_sprite ((const AnimSprite *) record, snapshot, &draft);
  return draft != NULL ? anim_draft_finish (draft) : anim_snapshot_ref (snapshot);
}
