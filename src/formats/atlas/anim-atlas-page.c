/* Finding the picture of an atlas's page, which is often not where, or what, the atlas says. */

#include "formats/atlas/anim-atlas-reader.h"

#include <glib/gi18n.h>

#include "codecs/anim-pixels.h"
#include "core/anim-error.h"
#include "formats/import/anim-names.h"

static char *
make_sibling (const char *description, const char *name)
{
  g_autofree char *folder = g_path_get_dirname (description);

  return g_str_equal (folder, ".") ? g_strdup (name) : g_build_filename (folder, name, NULL);
}

/* Where the page may be, the likeliest first. Returns whether the first is what the file says. */
static gboolean
list_places (GPtrArray *places, const char *description, const char *name, gboolean only_page)
{
  g_autofree char *path = g_strdelimit (g_strdup (name), "\\", '/');
  g_autofree char *base = g_path_get_basename (path);
  g_autofree char *stem = anim_names_get_stem (description);
  gboolean relative = *path != '\0' && *path != '/' && path[1] != ':';
  gboolean by_stem = only_page || *path == '\0';

  if (relative)
    g_ptr_array_add (places, make_sibling (description, path));
  if (by_stem)
    g_ptr_array_add (places, g_strconcat (stem, ".png", NULL));
  if (*path != '\0')
    g_ptr_array_add (places, make_sibling (description, base));
  if (*path == '/')
    g_ptr_array_add (places, g_strdup (path));
  if (by_stem)
    g_ptr_array_add (places, g_strconcat (stem, ".webp", NULL));
  for (const AnimFormat *const *format = anim_formats; by_stem && *format != NULL; format++)
    {
      g_auto (GStrv) patterns = g_strsplit ((*format)->patterns, ";", -1);

      for (char **each = patterns; ((*format)->traits & ANIM_TRAIT_STILL) && *each; each++)
        g_ptr_array_add (places, g_strconcat (stem, *each + 1, NULL));
    }
  return relative;
}

static gboolean
has_size (const AnimImage *image, AnimSize size)
{
  return size.width <= 0 || size.height <= 0 ||
         (image->width == size.width && image->height == size.height);
}

static gboolean
suits (const AnimImage *image, const AnimDescribedPage *page)
{
  if (page->size.width > 0 && page->size.height > 0)
    return has_size (image, page->size);
  return image->width >= page->extent.width && image->height >= page->extent.height;
}

/* Makes the first picture that suits the description the page, or else the first picture at all.
 * Returns its index, or -1 with the reason that none could be read, if there is one. */
static int
choose_picture (AnimAtlasReader *atlas,
                const GPtrArray *places,
                const AnimDescribedPage *page,
                GError **error)
{
  g_autoptr (GError) reason = NULL;
  int chosen = -1;

  g_clear_pointer (&atlas->page, anim_image_unref);
  for (guint i = 0; i < places->len && (chosen < 0 || !suits (atlas->page, page)); i++)
    {
      g_autoptr (GError) cause = NULL;
      g_autoptr (AnimImage) image = NULL;

      if (chosen >= 0 && g_str_equal (places->pdata[i], places->pdata[chosen]))
        continue;

      image = anim_import_read_image (atlas->import, places->pdata[i], &cause);
      if (image != NULL &&
          (chosen < 0 || (suits (image, page) && anim_import_revise (atlas->import))))
        {
          g_clear_pointer (&atlas->page, anim_image_unref);
          atlas->page = g_steal_pointer (&image);
          chosen = (int) i;
        }

      /* The search goes on past a format that can't be read, such as a GPU's. It ends at a damaged
       * picture, which is probably the right one and still being written. */
      if (chosen >= 0 || g_error_matches (cause, ANIM_ERROR, ANIM_ERROR_NOT_FOUND))
        continue;
      if (reason == NULL)
        reason = g_error_copy (cause);
      if (!g_error_matches (cause, ANIM_ERROR, ANIM_ERROR_UNSUPPORTED))
        break;
    }

  if (chosen < 0 && reason != NULL)
    g_propagate_error (error, g_steal_pointer (&reason));
  return chosen;
}

gboolean
anim_atlas_reader_open_page (AnimAtlasReader *atlas,
                             const char *description,
                             const AnimDescribedPage *page,
                             GError **error)
{
  g_autoptr (GPtrArray) places = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GError) cause = NULL;
  const char *name = page->name != NULL ? page->name : "", *place;
  gboolean first_is_named = list_places (places, description, name, page->only);
  int chosen = choose_picture (atlas, places, page, &cause);

  if (cause != NULL)
    {
      g_propagate_error (error, g_steal_pointer (&cause));
      return FALSE;
    }
  if (chosen < 0)
    return anim_fail (error, ANIM_ERROR_NOT_FOUND, _ ("Its picture “%s” is missing"),
                      *name != '\0' ? name : (const char *) places->pdata[0]);

  place = places->pdata[chosen];
  if (*name == '\0')
    anim_import_note (atlas->import, ANIM_SEVERITY_NOTE, "image-guessed",
                      _ ("The atlas names no picture, so “%s” was used"), place);
  else if ((chosen > 0 || !first_is_named) && !g_str_equal (name, place))
    anim_import_note (atlas->import, ANIM_SEVERITY_NOTE, "image-guessed",
                      _ ("The atlas names the picture “%s”; “%s” was used in its place"), name,
                      place);
  if (!has_size (atlas->page, page->size))
    anim_import_note (atlas->import, ANIM_SEVERITY_WARNING, "image-size",
                      _ ("The atlas was made for a picture of %d×%d, and “%s” is %d×%d"),
                      page->size.width, page->size.height, place, atlas->page->width,
                      atlas->page->height);
  if (page->scale != 0 && page->scale != 1 && atlas->frames->len == 0)
    anim_import_note (atlas->import, ANIM_SEVERITY_NOTE, "atlas-scale",
                      _ ("The atlas was packed at a scale of %g, and its frames keep that size"),
                      page->scale);

  if (page->premultiplied)
    anim_pixels_divide_by_alpha (atlas->page);
  g_hash_table_remove_all (atlas->keys);
  return TRUE;
}
