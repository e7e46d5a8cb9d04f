#include "formats/westwood/art/anim-westwood-lookup.h"

#include <glib/gi18n.h>

#include "document/westwood/anim-infantry.h"
#include "formats/westwood/art/anim-mix.h"

static gboolean
follows_theater (const AnimWestwoodFiles *files, const AnimSettings *settings, const char *image)
{
  gboolean tiberian_sun = anim_westwood_is_tiberian_sun (settings);

  return strchr ("at", image[1]) != NULL &&
         (strchr (tiberian_sun ? "gnc" : "gncy", image[0]) != NULL ||
          (!tiberian_sun && anim_westwood_files_have_ares (files)));
}

static AnimExtent *
find_file (const AnimWestwoodFiles *files,
           const AnimSettings *settings,
           const AnimAnimation *animation,
           const char *name,
           AnimExtent **unseen)
{
  g_autoptr (AnimExtent) first = anim_westwood_files_find (files, name);
  AnimExtent *cached;

  if (first == NULL || settings->rules != ANIM_RULES_TIBERIAN_SUN ||
      animation->westwood.role > ANIM_ROLE_BUILDING || animation->westwood.demand_load)
    return g_steal_pointer (&first);

  cached = anim_westwood_files_find_cached (files, name);
  if (cached == NULL || !g_str_equal (cached->path, first->path))
    *unseen = anim_extent_ref (first);
  return cached != NULL ? cached : g_steal_pointer (&first);
}

/* The name that takes the theater's extension, whatever its Image is. */
static const char *
get_section (const AnimAnimation *animation)
{
  return anim_is_infantry (animation) ? anim_westwood_get_image (animation)
                                      : animation->record.name;
}

static char *
make_name (const char *stem, const char *extension)
{
  g_autofree char *name = g_strconcat (stem, ".", extension, NULL);

  return g_ascii_strdown (name, -1);
}

AnimExtent *
anim_westwood_find_image (const AnimWestwoodFiles *files,
                          const AnimSettings *settings,
                          const AnimAnimation *animation,
                          AnimExtent **unseen)
{
  const AnimTheaterNames *theater = anim_theater_get_names (settings->theater);
  g_autofree char *name = make_name (anim_westwood_get_image (animation), "shp");
  gboolean has_second = strlen (anim_westwood_get_image (animation)) >= 2;
  AnimExtent *extent = NULL;

  *unseen = NULL;
  if (animation->westwood.theater)
    {
      g_autofree char *own = make_name (get_section (animation), theater->extension);

      extent = find_file (files, settings, animation, own, unseen);
    }
  else if (animation->westwood.new_theater && has_second && follows_theater (files, settings, name))
    name[1] = theater->letter;

  if (extent == NULL)
    extent = find_file (files, settings, animation, name, unseen);
  if (extent == NULL && has_second && !anim_westwood_is_tiberian_sun (settings))
    {
      name[1] = 'g';
      extent = anim_westwood_files_find (files, name);
    }
  return extent;
}

gboolean
anim_westwood_uses_unit_palette (const AnimAnimation *animation)
{
  if (animation->westwood.role == ANIM_ROLE_PROJECTILE)
    return !animation->westwood.anim_palette;
  return animation->westwood.role != ANIM_ROLE_ANIMATION || animation->westwood.alt_palette;
}

/* Takes @extent. */
static AnimWestwoodPalette *
read_palette (AnimExtent *extent, const AnimSettings *settings, gboolean unit, GError **error)
{
  g_autoptr (AnimWestwoodPalette) palette = g_new0 (AnimWestwoodPalette, 1);
  guint32 player = anim_settings_get_player_color (settings);

  palette->extent = extent;
  if (!anim_palette_read (&palette->colors, extent, error))
    {
      anim_blame_file (error, extent->path);
      return NULL;
    }

  if (unit && player != 0)
    anim_palette_set_player_color (&palette->colors, player);
  return g_steal_pointer (&palette);
}

static AnimExtent *
find_substitute (const AnimWestwoodFiles *files, gboolean unit, const char *own_pattern)
{
  AnimExtent *extent = anim_westwood_files_find_like (files, own_pattern);

  if (extent == NULL && unit)
    extent = anim_westwood_files_find (files, "unittem.pal");
  if (extent == NULL && unit)
    extent = anim_westwood_files_find_like (files, "unit*.pal");
  return extent;
}

AnimWestwoodPalette *
anim_westwood_find_palette (const AnimWestwoodFiles *files,
                            const AnimSettings *settings,
                            gboolean unit,
                            GPtrArray *notes)
{
  const char *theater = anim_theater_get_names (settings->theater)->extension;
  g_autofree char *stem = unit ? g_strconcat ("unit", theater, NULL) : g_strdup ("anim");
  g_autofree char *name = g_strconcat (stem, ".pal", NULL);
  g_autofree char *pattern = g_strconcat ("*", stem, "*.pal", NULL);
  g_autoptr (GError) error = NULL;
  AnimExtent *own = anim_westwood_files_find (files, name);
  AnimExtent *extent = own != NULL ? own : find_substitute (files, unit, pattern);
  gboolean is_own = own != NULL;
  AnimWestwoodPalette *palette =
      extent != NULL ? read_palette (extent, settings, unit, &error) : NULL;

  if (palette != NULL && !is_own)
    {
      g_autofree char *other = g_filename_display_basename (palette->extent->path);

      anim_diagnostics_add (notes, ANIM_SEVERITY_NOTE, "palette-guessed",
                            _ ("“%s” was not found, so “%s” stands in for it"), name, other);
    }
  if (palette != NULL)
    return palette;

  if (error != NULL)
    anim_diagnostics_add (notes, ANIM_SEVERITY_WARNING, "palette-unreadable",
                          /* Translators: a palette’s name and what is wrong with it. */
                          _ ("%s. The art that uses it is grey"), error->message);
  else
    anim_diagnostics_add (notes, ANIM_SEVERITY_NOTE, "palette-missing",
                          _ ("“%s” was not found, so the art that uses it is grey"), name);
  palette = g_new0 (AnimWestwoodPalette, 1);
  anim_palette_init_grey (&palette->colors);
  return palette;
}

gboolean
anim_westwood_is_unit_palette (const char *path)
{
  g_autofree char *name = g_path_get_basename (path);

  return g_ascii_strncasecmp (name, "unit", strlen ("unit")) == 0;
}

AnimWestwoodPalette *
anim_westwood_read_palette (const AnimJob *job,
                            const AnimSettings *settings,
                            const char *path,
                            GError **error)
{
  AnimExtent *extent = anim_mix_follow (job, path, error);

  if (extent != NULL)
    return read_palette (extent, settings, anim_westwood_is_unit_palette (path), error);

  anim_blame_file (error, path);
  return NULL;
}

void
anim_westwood_palette_free (AnimWestwoodPalette *palette)
{
  g_clear_pointer (&palette->extent, anim_extent_unref);
  g_free (palette);
}

static gboolean
settings_differ (const AnimSettings *a, const AnimSettings *b)
{
  return a->rules != b->rules || a->theater != b->theater || a->player_color != b->player_color ||
         g_strcmp0 (a->game_folder, b->game_folder) != 0 ||
         g_strcmp0 (a->mod_folder, b->mod_folder) != 0;
}

static gboolean
animations_differ (const AnimAnimation *a, const AnimAnimation *b)
{
  return !g_str_equal (anim_westwood_get_image (a), anim_westwood_get_image (b)) ||
         a->sprite.id != b->sprite.id || a->westwood.role != b->westwood.role ||
         a->westwood.theater != b->westwood.theater ||
         a->westwood.demand_load != b->westwood.demand_load ||
         (a->westwood.theater && !g_str_equal (get_section (a), get_section (b))) ||
         a->westwood.new_theater != b->westwood.new_theater ||
         anim_westwood_uses_unit_palette (a) != anim_westwood_uses_unit_palette (b);
}

gboolean
anim_westwood_lookup_depends (const AnimRecord *before, const AnimRecord *after)
{
  const AnimKind *kind = (after != NULL ? after : before)->kind;

  if (before == NULL || after == NULL || before->kind != kind)
    return kind == &anim_animation_kind || kind == &anim_sprite_kind;
  if (kind == &anim_settings_kind)
    return settings_differ ((const AnimSettings *) before, (const AnimSettings *) after);
  if (kind == &anim_animation_kind)
    return animations_differ ((const AnimAnimation *) before, (const AnimAnimation *) after);
  return kind == &anim_sprite_kind;
}
