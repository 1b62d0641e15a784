function explanation = check_explanation(explanation)
fields = {'x', 'shape', 'channel', 'spectrum', 'global_attention', 'local_attention', 'stages', 'epochs', ...
          'sensitivity', 'importance', 'resonances'};
check_struct(explanation, 'explanation', 'The explanation', [fields, description_fields()]);
end
