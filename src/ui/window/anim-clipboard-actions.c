#include "ui/window/anim-clipboard-actions.h"

#include "model/library/anim-clipboard.h"

static void
copy (GSimpleAction *action, GVariant *sort, gpointer window)
{
  static const char *const sorts[] = {
    [ANIM_COPY_RECORDS] = "records",
    [ANIM_COPY_CELS] = "cels",
    [ANIM_COPY_EVENTS] = "events",
    [ANIM_COPY_TWEEN] = "tween",
  };
  gboolean cut = g_str_equal (g_action_get_name (G_ACTION (action)), "cut");
  g_autofree char *text = NULL;

  for (AnimCopied what = 0; what < G_N_ELEMENTS (sorts); what++)
    if (g_str_equal (sorts[what], g_variant_get_string (sort, NULL)))
      text = anim_clipboard_copy (anim_window_get_session (window), what, cut);
  if (text != NULL)
    gdk_clipboard_set_text (gtk_widget_get_clipboard (window), text);
}

static void
clipboard_read (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (AnimSession) session = data;
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  anim_clipboard_paste (session, text != NULL ? text : "");
}

static void
paste (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (window), NULL, clipboard_read,
                                 g_object_ref (anim_window_get_session (window)));
}

void
anim_clipboard_actions_install (AnimWindow *window)
{
  static const GActionEntry entries[] = { { "copy", copy, "s" },
                                          { "cut", copy, "s" },
                                          { "paste", paste } };

  g_action_map_add_action_entries (G_ACTION_MAP (window), entries, G_N_ELEMENTS (entries), window);
}
