/* An atlas, its data as a header, and the C player. docs/targets/c.md describes them. */

#include <glib/gi18n.h>

#include "core/anim-text.h"
#include "document/characters/anim-skin.h"
#include "document/compile/anim-compiled-links.h"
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
  GHashTable *numbers; /* from the id of an animation or a skin to its number, plus 1 */
} Header;

static char *
make_prefix (const char *name)
{
  g_autofree char *word = anim_c_make_word (name);

  return g_strconcat (g_ascii_isdigit (*word) ? "n" : "", word, "_anim", NULL);
}

static void
append_names (const Header *header, const GPtrArray *records, const char *kind, GHashTable *taken)
{
  if (records->len == 0)
    return;

  g_string_append (header->out, "enum\n{\n");
  for (guint i = 0; i < records->len; i++)
    {
      const AnimRecord *record = records->pdata[i];
      g_autofree char *word = anim_c_make_word (record->name);
      g_autofree char *name = g_strconcat (header->prefix, kind, word, NULL);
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

/* Skins know a sprite by where its frames start in the atlas. */
static int
number_sprite (const Header *header, const AnimSprite *sprite)
{
  return header->export->skins->len > 0 ? anim_atlas_get_index (header->atlas, sprite, 0) : 0;
}

/* The first @count frames of @sprite, on the canvases of @host. */
static void
append_regions (const Header *header,
                const char *name,
                const AnimSprite *sprite,
                const AnimSprite *host,
                int count)
{
  g_string_append_printf (header->out, "static const AnimRegion %s[] = {\n", name);
  for (int i = 0; i < count; i++)
    {
      const AnimAtlasFrame *frame = anim_atlas_get_frame (header->atlas, sprite, i);
      AnimSize canvas = anim_art_get_canvas (host->art, i);
      int x, y;

      anim_skin_center_frame (&(AnimFrame){ .width = canvas.width, .height = canvas.height },
                              &(AnimFrame){ .width = frame->width, .height = frame->height }, &x,
                              &y);
      g_string_append_printf (header->out, "  { %d, %d, %d, %d, %d, %d, %d, %d, %d },\n",
                              frame->page, frame->area.x, frame->area.y, frame->area.width,
                              frame->area.height, frame->x + x, frame->y + y, canvas.width,
                              canvas.height);
    }
  g_string_append (header->out, "};\n\n");
}

static void
append_sprites (const Header *header)
{
  for (guint i = 0; i < header->export->sprites->len; i++)
    {
      const AnimSprite *sprite = header->export->sprites->pdata[i];
      g_autofree char *name = name_regions (header, sprite);

      append_regions (header, name, sprite, sprite, anim_sprite_get_n_frames (sprite));
    }
}

/* Neither language has empty arrays. */
static void
append_table (const Header *header, const char *type, const char *name, const GString *rows)
{
  if (rows->len > 0)
    g_string_append_printf (header->out, "static const %s %s[] = {\n%s};\n\n", type, name,
                            rows->str);
}

static int
find_number (AnimId id, gpointer numbers)
{
  return GPOINTER_TO_INT (g_hash_table_lookup (numbers, GUINT_TO_POINTER (id))) - 1;
}

static void
append_animation (const Header *header, guint number, GString *infos)
{
  const AnimSnapshot *snapshot = header->export->snapshot;
  const AnimAnimation *animation = header->export->animations->pdata[number];
  g_autoptr (GPtrArray) links = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GArray) views = anim_animation_list_views (animation, snapshot);
  g_autoptr (GHashTable) shared = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  g_autoptr (GString) others = g_string_new (NULL);
  g_autofree char *facings = g_strdup_printf ("%s_%u_facings", header->prefix, number);

  for (guint i = 0; i < views->len; i++)
    {
      g_autoptr (AnimCompiled) compiled = anim_compile_view (
          snapshot, animation, &g_array_index (views, AnimView, i), ANIM_ENTRANCE_CREATED);
      g_autofree char *stem = i > 0 ? g_strdup_printf ("%s_%u_%u", header->prefix, number, i)
                                    : g_strdup_printf ("%s_%u", header->prefix, number);
      g_autofree char *regions = name_regions (header, compiled->sprite);
      AnimCAnimation written = { anim_compiled_number_links (compiled, find_number, header->numbers,
                                                             links),
                                 stem, regions, facings };

      written.info.sprite = number_sprite (header, compiled->sprite);
      written.info.n_facings = i > 0 ? 0 : (int) views->len - 1;
      anim_c_append_animation (&(AnimCTables){ header->out, shared }, i > 0 ? others : infos,
                               &written);
    }
  g_string_append_c (header->out, '\n');
  append_table (header, "AnimInfo", facings, others);
}

static gboolean
append_animations (const Header *header, GError **error)
{
  g_autoptr (GString) infos = g_string_new (NULL);
  g_autofree char *name = g_strconcat (header->prefix, "_infos", NULL);

  for (guint i = 0; i < header->export->animations->len; i++)
    {
      if (!anim_export_step (header->export, 0, 0, error))
        return FALSE;
      append_animation (header, i, infos);
    }
  append_table (header, "AnimInfo", name, infos);
  return TRUE;
}

static gboolean
have_same_canvases (const AnimSprite *one, const AnimSprite *other, int count)
{
  for (int i = 0; i < count; i++)
    {
      AnimSize a = anim_art_get_canvas (one->art, i), b = anim_art_get_canvas (other->art, i);

      if (a.width != b.width || a.height != b.height)
        return FALSE;
    }
  return TRUE;
}

/* A sprite's own regions serve, unless they have to be centred. */
static void
append_swap (const Header *header, const AnimMember *member, const char *centered, GString *swaps)
{
  const AnimSnapshot *snapshot = header->export->snapshot;
  const AnimSprite *host = anim_snapshot_get (snapshot, &anim_sprite_kind, member->id);
  const AnimSprite *sprite =
      anim_snapshot_get (snapshot, &anim_sprite_kind, ((const AnimReference *) member->value)->id);
  int count = MIN (anim_sprite_get_n_frames (host), anim_sprite_get_n_frames (sprite));
  g_autofree char *own = name_regions (header, sprite);
  gboolean fits = have_same_canvases (host, sprite, count);

  if (!fits)
    append_regions (header, centered, sprite, host, count);
  g_string_append_printf (swaps, "  { %d, %d, %s, NULL },\n", number_sprite (header, host), count,
                          fits ? own : centered);
}

static void
append_skins (const Header *header)
{
  g_autoptr (GString) skins = g_string_new (NULL);
  g_autofree char *table = g_strconcat (header->prefix, "_skins", NULL);

  for (guint i = 0; i < header->export->skins->len; i++)
    {
      const AnimSkin *skin = header->export->skins->pdata[i];
      guint count = skin->sprites != NULL ? skin->sprites->len : 0;
      g_autofree char *name = g_strdup_printf ("%s_swaps%u", header->prefix, i);
      g_autoptr (GString) swaps = g_string_new (NULL);

      for (guint k = 0; k < count; k++)
        {
          g_autofree char *centered = g_strdup_printf ("%s_regions%u", name, k);

          append_swap (header, skin->sprites->pdata[k], centered, swaps);
        }
      append_table (header, "AnimSwap", name, swaps);
      anim_c_append_string (g_string_append (skins, "  { "), skin->record.name);
      g_string_append_printf (skins, ", %d, %s, %u },\n", skin->layer, count > 0 ? name : "NULL",
                              count);
    }
  append_table (header, "AnimSkinInfo", table, skins);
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
  g_autoptr (GHashTable) taken = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  g_string_append_printf (
      header->out,
      "/* Exported by AnimEditor. The next export replaces any changes. */\n\n"
      "#ifndef %sATIONS_H\n#define %sATIONS_H\n\n#include \"anim-player.h\"\n\n",
      capitals, capitals);
  append_names (header, export->animations, "_", taken);
  append_names (header, export->skins, "_skin_", taken);
  append_pages (header);
  append_sprites (header);
  append_skins (header);
  if (!append_animations (header, error))
    return FALSE;

  g_string_append_printf (header->out, "static const AnimData %s_data = {\n  ", header->prefix);
  anim_c_append_doubles (header->out, 2, (double[]){ rate.numerator, rate.denominator });
  g_string_append (header->out, ",\n");
  append_list (header, "pages", header->atlas->pages->len);
  append_list (header, "infos", export->animations->len);
  append_list (header, "skins", export->skins->len);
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
