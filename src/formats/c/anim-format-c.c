/* An atlas, its data as a header, and the C player. docs/targets/c.md describes them. */

#include <glib/gi18n.h>

#include "core/anim-text.h"
#include "document/compile/anim-compiled.h"
#include "formats/export/anim-atlas.h"
#include "formats/export/anim-shipped.h"
#include "formats/c/anim-c-text.h"

/* Every name that the header defines has "anim" after the project's, so that none can be a keyword
 * or a name from a system header. */
typedef struct
{
  AnimExport *export;
  const AnimAtlas *atlas;
  GString *out;
  const char *prefix;
  GHashTable *numbers; /* from an animation's id to its number, plus 1 */
} Header;

static char *
make_prefix (const char *name)
{
  g_autofree char *word = anim_c_make_word (name);

  return g_strconcat (g_ascii_isdigit (*word) ? "n" : "", word, "_anim", NULL);
}

static void
append_names (const Header *header)
{
  const GPtrArray *animations = header->export->animations;
  g_autoptr (GHashTable) taken = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  if (animations->len == 0)
    return;

  g_string_append (header->out, "enum\n{\n");
  for (guint i = 0; i < animations->len; i++)
    {
      const AnimRecord *record = animations->pdata[i];
      g_autofree char *word = anim_c_make_word (record->name);
      g_autofree char *name = g_strjoin ("_", header->prefix, word, NULL);
      g_autofree char *capitals = g_ascii_strup (anim_claim_name (taken, name, "_"), -1);

      g_string_append_printf (header->out, "  %s,\n", capitals);
      g_hash_table_insert (header->numbers, GUINT_TO_POINTER (record->id),
                           GUINT_TO_POINTER (i + 1));
    }
  g_string_append (header->out, "};\n\n");
}

static void
append_pages (const Header *header)
{
  const GArray *pages = header->atlas->pages;

  if (pages->len == 0)
    return;

  g_string_append_printf (header->out, "static const AnimPage %s_pages[] = {\n", header->prefix);
  for (guint i = 0; i < pages->len; i++)
    {
      const AnimAtlasPage *page = &g_array_index (pages, AnimAtlasPage, i);

      anim_c_append_string (g_string_append (header->out, "  { "), page->name);
      g_string_append_printf (header->out, ", %d, %d },\n", page->width, page->height);
    }
  g_string_append (header->out, "};\n\n");
}

static char *
name_regions (const Header *header, const AnimSprite *sprite)
{
  return g_strdup_printf ("%s_regions%d", header->prefix,
                          anim_atlas_get_index (header->atlas, sprite, 0));
}

static void
append_regions (const Header *header, const AnimSprite *sprite)
{
  g_autofree char *name = name_regions (header, sprite);

  g_string_append_printf (header->out, "static const AnimRegion %s[] = {\n", name);
  for (int i = 0; i < anim_art_get_n_frames (sprite->art); i++)
    {
      const AnimAtlasFrame *frame = anim_atlas_get_frame (header->atlas, sprite, i);

      g_string_append_printf (header->out, "  { %d, %d, %d, %d, %d, %d, %d, %d, %d },\n",
                              frame->page, frame->area.x, frame->area.y, frame->area.width,
                              frame->area.height, frame->x, frame->y, frame->width, frame->height);
    }
  g_string_append (header->out, "};\n\n");
}

static gboolean
append_animations (const Header *header, GError **error)
{
  const AnimExport *export = header->export;
  g_autoptr (GString) infos = g_string_new (NULL);

  for (guint i = 0; i < export->animations->len; i++)
    {
      const AnimAnimation *animation = export->animations->pdata[i];
      g_autoptr (AnimCompiled) compiled = anim_compile (export->snapshot, animation);
      g_autofree char *stem = g_strdup_printf ("%s_%u", header->prefix, i);
      g_autofree char *regions = name_regions (header, compiled->sprite);
      gpointer next = g_hash_table_lookup (header->numbers, GUINT_TO_POINTER (animation->next.id));
      AnimCAnimation written = { compiled->info, stem, regions };

      if (!anim_export_step (export, 0, 0, error))
        return FALSE;
      written.info.next = GPOINTER_TO_INT (next) - 1;
      anim_c_append_animation (header->out, infos, &written);
    }

  if (infos->len > 0)
    g_string_append_printf (header->out, "static const AnimInfo %s_infos[] = {\n%s};\n\n",
                            header->prefix, infos->str);
  return TRUE;
}

static void
append_list (const Header *header, const char *name, guint count)
{
  if (count > 0)
    g_string_append_printf (header->out, "  %s_%s, %u,\n", header->prefix, name, count);
  else
    g_string_append (header->out, "  NULL, 0,\n");
}

static gboolean
append_header (const Header *header, GError **error)
{
  const AnimExport *export = header->export;
  AnimRate rate = anim_snapshot_get_tick_rate (export->snapshot);
  g_autofree char *capitals = g_ascii_strup (header->prefix, -1);

  g_string_append_printf (
      header->out,
      "/* Exported by AnimEditor. The next export replaces any changes. */\n\n"
      "#ifndef %sATIONS_H\n#define %sATIONS_H\n\n#include \"anim-player.h\"\n\n",
      capitals, capitals);
  append_names (header);
  append_pages (header);
  for (guint i = 0; i < export->sprites->len; i++)
    append_regions (header, export->sprites->pdata[i]);
  if (!append_animations (header, error))
    return FALSE;

  g_string_append_printf (header->out, "static const AnimData %s_data = {\n  ", header->prefix);
  anim_c_append_doubles (header->out, 2, (double[]){ rate.numerator, rate.denominator });
  g_string_append (header->out, ",\n");
  append_list (header, "pages", header->atlas->pages->len);
  append_list (header, "infos", export->animations->len);
  append_list (header, "skins", 0);
  g_string_append (header->out, "};\n\n#endif\n");
  return TRUE;
}

static gboolean
write_c (AnimExport *export, GError **error)
{
  const AnimAtlas *atlas = anim_export_add_atlas (export, (AnimAtlasNeeds){ 0 }, error);
  g_autoptr (GHashTable) numbers = g_hash_table_new (NULL, NULL);
  g_autoptr (GString) out = g_string_new (NULL);
  g_autofree char *prefix = make_prefix (export->name);

  if (atlas == NULL || !append_header (&(Header){ export, atlas, out, prefix, numbers }, error))
    return FALSE;

  anim_export_add_file (export, g_string_free_to_bytes (g_steal_pointer (&out)), "%s-data.h",
                        export->name);
  anim_shipped_add (export, "c-player.h", "anim-player.h");
  return TRUE;
}

const AnimFormat anim_format_c = {
  .id = "c",
  .label = N_ ("C and C++"),
  .patterns = "*.h",
  .write = write_c,
  .description = N_ ("An atlas, its data and the editor’s own player, as two headers"),
  .category = ANIM_CATEGORY_ENGINE,
  .uses = ANIM_USES_ATLAS,
  .holds = ANIM_HOLDS_PLAYBACK,
};
