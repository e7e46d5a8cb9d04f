/* Writing the sections that an INI does not have yet. */

#include "formats/westwood/ini/anim-ini-plan-private.h"

#include "document/westwood/anim-infantry.h"
#include "formats/westwood/ini/anim-ini-sequences.h"
#include "formats/westwood/ini/anim-ini-value.h"

/* The start of the line that ends at @end. */
static guint32
find_line_start (const AnimIniText *text, guint32 end)
{
  guint32 start = end - 1;

  while (start > text->start && text->data[start - 1] != '\n')
    start--;
  return start;
}

/* The first byte that is not a space in the line that ends at @end; 0 if there is none. */
static char
peek_line (const AnimIniText *text, guint32 end)
{
  for (guint32 at = find_line_start (text, end); at < end; at++)
    if (!g_ascii_isspace (text->data[at]))
      return text->data[at];
  return '\0';
}

/* The end of the file. But a last line that the game loses must stay lost, and in its section, so
 * then it is above that section and its comments. */
static guint32
find_place (const AnimIniText *text)
{
  const AnimIniLine *last = &g_array_index (text->lines, AnimIniLine, text->lines->len - 2);
  const AnimIniLine *header = last;
  guint32 at;

  if (!last->lost || text->data[text->size - 1] == '\n')
    return text->size;

  while (header->kind != ANIM_INI_EDGE && (header->kind != ANIM_INI_HEADER || header->lost))
    header--;
  if (header->kind == ANIM_INI_EDGE || last->kind == ANIM_INI_HEADER)
    header = last;
  for (at = header->whole.start; at > text->start && peek_line (text, at) == ';';)
    at = find_line_start (text, at);
  return at;
}

static AnimIniSpot
find_spot (const AnimIniText *text)
{
  AnimIniSpot spot = { text, find_place (text), NULL, text->line_end };

  for (const AnimIniLine *line = anim_ini_text_top (text) + 1;
       spot.model == NULL && line->kind != ANIM_INI_EDGE; line++)
    if (line->kind == ANIM_INI_ENTRY)
      spot.model = line;
  return spot;
}

static void
add_lines (AnimIniPlan *plan, AnimIniSpot spot, const char *string, AnimId id)
{
  g_autofree char *line = g_strconcat (string, spot.line_end, NULL);

  anim_ini_patches_add (plan->patches, (AnimIniPatch){ spot.text, { spot.at, spot.at }, TRUE, id },
                        line);
}

static void
add_field (AnimIniPlan *plan, AnimIniSpot spot, const AnimRecord *record, const AnimField *field)
{
  g_autofree char *value = anim_ini_value_format (record, field);

  if (value != NULL || (anim_record_is_own (record, field) && field->type == &anim_reference_type))
    anim_ini_plan_add_key (plan, spot, record, field, field->key, value != NULL ? value : "none");
}

/* Adds a slot's key, unless the bit for its @field is in @written. */
static void
add_slot_field (AnimIniPlan *plan,
                AnimIniSpot spot,
                const AnimRecord *record,
                const AnimSlotType *slot,
                const AnimField *field,
                guint64 *written)
{
  const AnimRecord *holder = anim_ini_get_holder (record, slot);
  g_autofree char *value = anim_ini_value_format (holder, field);

  if (value != NULL && !(*written & anim_record_get_bit (holder, field)))
    anim_ini_plan_add_key (plan, spot, record, NULL, anim_slot_get_key (slot, field), value);
  *written |= anim_record_get_bit (holder, field);
}

/* A copy has the keys of its original, in their order, with those that no field holds. */
static void
add_section (AnimIniPlan *plan, AnimIniSpot spot, const AnimRecord *record)
{
  const AnimIniSection *original = anim_ini_backing_find (plan->backing, record->read_as);
  g_autoptr (GPtrArray) entries =
      original != NULL ? anim_ini_section_flatten (original) : g_ptr_array_new ();
  g_autofree char *header = g_strconcat ("[", record->name, "]", NULL);
  const AnimField *image = ANIM_ANIMATION_FIELD (IMAGE);
  guint64 written = anim_ini_field_bit (image), slots[ANIM_N_SLOT_TYPES] = { 0 };

  add_lines (plan, spot, header, record->id);
  if (anim_ini_plan_needs_filler (plan->backing, record))
    anim_ini_plan_add_key (plan, spot, record, image, image->key, record->name);
  add_field (plan, spot, record, image);

  for (guint i = 0; i < entries->len; i++)
    {
      const AnimIniLine *entry = entries->pdata[i];
      const AnimField *field = entry->key->field;
      g_autofree char *value = anim_ini_plan_follow_renames (plan, entry);
      g_autofree char *edited = anim_ini_sequences_respell (plan->snapshot, entry);

      if (entry->key->slot != NULL)
        add_slot_field (plan, spot, record, entry->key->slot, entry->key->slot_field,
                        &slots[entry->key->slot - anim_slot_types]);
      else if (field == NULL)
        anim_ini_plan_add_key (plan, spot, record, NULL, entry->name,
                               edited != NULL ? edited : value);
      else if (field != image)
        {
          add_field (plan, spot, record, field);
          written |= anim_ini_field_bit (field);
        }
    }
  for (const AnimField *field = NULL; (field = anim_ini_next_field (field)) != NULL;)
    if (!(written & anim_ini_field_bit (field)))
      add_field (plan, spot, record, field);
  for (int slot = 0; slot < ANIM_N_SLOT_TYPES; slot++)
    for (int i = 0; i < ANIM_SLOT_N_FIELDS; i++)
      add_slot_field (plan, spot, record, &anim_slot_types[slot], &anim_slot_fields[i],
                      &slots[slot]);
}

void
anim_ini_plan_new_sections (AnimIniPlan *plan)
{
  const AnimIniText *text = plan->backing->ini->texts->pdata[0];
  AnimIniSpot spot = find_spot (text);
  const AnimRecord *record = NULL;
  gboolean any = FALSE;

  while ((record = anim_snapshot_next (plan->snapshot, &anim_animation_kind, record)) != NULL)
    {
      if (anim_ini_backing_find (plan->backing, record->id) != NULL ||
          anim_is_infantry ((const AnimAnimation *) record))
        continue;

      /* That also keeps the header off a byte order mark. */
      if (!any && spot.at > 0 && text->data[spot.at - 1] != '\n')
        add_lines (plan, spot, "", 0);
      if (any || (spot.at > text->start && peek_line (text, spot.at) != '\0'))
        add_lines (plan, spot, "", 0);
      add_section (plan, spot, record);
      any = TRUE;
    }
  if (any && spot.at < text->size)
    add_lines (plan, spot, "", 0);
}
