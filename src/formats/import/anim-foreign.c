#include "formats/import/anim-foreign.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

#include "core/anim-error.h"

/* A pattern is matched against the file's start, and then a suffix against its name. */
static const struct
{
  const char *pattern, *suffix, *advice;
} kinds[] = {
  { "^version https://git-lfs", NULL,
    N_ ("This is a Git LFS pointer, and not the file itself. Run “git lfs pull” in its "
        "repository") },
  { "^8BPS", NULL, N_ ("This is a Photoshop document. Export it as a PNG, or as one PNG a frame") },
  { "^PK.{36}application/x-krita", ".kra",
    N_ ("This is a Krita document. Export it as a PNG, or use Render Animation for one PNG a "
        "frame") },
  { "^gimp xcf ", NULL, N_ ("This is a GIMP image. Export it as a PNG, or its layers as a GIF") },
  { "^PK.*application/x-pixelorama", ".pxo",
    N_ ("This is a Pixelorama project. Export it as a PNG sprite sheet, an APNG or a GIF") },
  { "^\\s*\\{.*\"piskel\"\\s*:\\s*\\{", ".piskel",
    N_ ("This is a Piskel project. Export it as a PNG sprite sheet or a GIF") },
  { "^.{0,3}\\s*(<[?!].*)?<svg[\\s>]", ".svg",
    N_ ("This is an SVG drawing, which has no pixels. Export it as a PNG at the game’s size") },
};

static gboolean
replace (GError **error, const char *advice)
{
  g_clear_error (error);
  anim_fail (error, ANIM_ERROR_UNSUPPORTED, "%s", _ (advice));
  return TRUE;
}

gboolean
anim_explain_foreign_file (const char *path, GBytes *bytes, GError **error)
{
  g_autofree char *name = g_ascii_strdown (path, -1);
  gsize size = 0;
  const char *data = bytes != NULL ? g_bytes_get_data (bytes, &size) : NULL;

  if (size == 0 || (error != NULL && g_error_matches (*error, G_IO_ERROR, G_IO_ERROR_CANCELLED)))
    return FALSE;

  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++)
    {
      g_autoptr (GRegex) regex =
          g_regex_new (kinds[i].pattern, G_REGEX_RAW | G_REGEX_DOTALL, 0, NULL);

      if (g_regex_match_full (regex, data, (gssize) MIN (size, ANIM_FOREIGN_PEEK_BYTES), 0, 0, NULL,
                              NULL))
        return replace (error, kinds[i].advice);
    }
  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++)
    if (kinds[i].suffix != NULL && g_str_has_suffix (name, kinds[i].suffix))
      return replace (error, kinds[i].advice);
  return FALSE;
}
