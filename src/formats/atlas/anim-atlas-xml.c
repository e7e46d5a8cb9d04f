#include "formats/atlas/anim-atlas-xml.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/anim-error.h"
#include "formats/import/anim-import-text.h"

/* Comments and character data are matched too, so that they are passed over whole. */
#define BARE_AMPERSAND                                             \
  "(<!--.*?(-->|\\z)|<!\\[CDATA\\[.*?(\\]\\]>|\\z))(*SKIP)(*FAIL)" \
  "|&(?!(amp|lt|gt|quot|apos|#[0-9]+|#x[0-9a-fA-F]+);)"

/* Editors and scripts leave stray characters after the last closing tag. */
static gboolean
cut_stray_end (char *text)
{
  char *last_tag = g_strrstr (text, "</");
  char *end = last_tag != NULL ? strchr (last_tag, '>') : NULL;

  if (end == NULL || end[1 + strspn (end + 1, " \t\r\n")] == '\0' ||
      strpbrk (end + 1, "<>") != NULL)
    return FALSE;

  end[1] = '\0';
  return TRUE;
}

gboolean
anim_atlas_parse_xml (AnimImport *import,
                      const GMarkupParser *parser,
                      gpointer data,
                      GError **error)
{
  g_autoptr (GRegex) bare = g_regex_new (BARE_AMPERSAND, G_REGEX_DOTALL | G_REGEX_RAW, 0, NULL);
  g_autoptr (GMarkupParseContext) context =
      g_markup_parse_context_new (parser, G_MARKUP_TREAT_CDATA_AS_TEXT, data, NULL);
  g_autofree char *text = anim_decode_text (import->bytes, error);
  g_autofree char *mended = NULL;

  if (text == NULL || !(mended = g_regex_replace_literal (bare, text, -1, 0, "&amp;", 0, error)))
    return FALSE;

  if (!g_str_equal (text, mended))
    anim_import_note (import, ANIM_SEVERITY_NOTE, "xml-mended",
                      _ ("An “&” that should be written “&amp;” was read as it stands"));
  if (cut_stray_end (mended))
    anim_import_note (import, ANIM_SEVERITY_NOTE, "xml-mended",
                      _ ("The text after the end of the XML was ignored"));
  return g_markup_parse_context_parse (context, mended, -1, error) &&
         g_markup_parse_context_end_parse (context, error);
}

gboolean
anim_atlas_check_nesting (GMarkupParseContext *context, GError **error)
{
  return g_slist_nth ((GSList *) g_markup_parse_context_get_element_stack (context),
                      ANIM_MAX_NESTING) == NULL ||
         anim_fail (error, ANIM_ERROR_LIMIT, _ ("The nesting is past the limit of %d deep"),
                    ANIM_MAX_NESTING);
}

char *
anim_atlas_describe_line (GMarkupParseContext *context)
{
  int line;

  g_markup_parse_context_get_position (context, &line, NULL);
  return g_strdup_printf (_ ("line %d"), line);
}
